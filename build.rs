//! Compiles `locales/` into Rust, so that a missing or unused key, a wrong placeholder or a missing
//! plural form fails the build. `docs/architecture.md` describes the files.

use std::collections::{BTreeMap, BTreeSet};
use std::fmt::Write;
use std::path::Path;
use std::{env, fs};

use serde_json::Value;

/// In the order of `Language`, each with its plural forms in the order of `Language::plural`.
const LANGUAGES: [(&str, &[&str]); 2] =
    [("ar", &["zero", "one", "two", "few", "many", "other"]), ("en", &["one", "other"])];

/// Keys that only the static page uses; `scripts/site/assemble.js` fills those in.
const STATIC_PREFIX: &str = "shell_";

type Locale = BTreeMap<String, Value>;

fn load(language: &str) -> Locale {
    let mut locale = Locale::new();
    for file in fs::read_dir(Path::new("locales").join(language)).expect("a folder of locales") {
        let path = file.expect("a locale file").path();
        let entries: Locale = serde_json::from_slice(&fs::read(&path).expect("a locale file"))
            .unwrap_or_else(|error| panic!("{}: {error}", path.display()));
        for (key, value) in entries {
            assert!(locale.insert(key.clone(), value).is_none(), "{language}: {key} stands twice");
        }
    }
    locale
}

/// One sentence, or its plural forms with a tab between them.
fn template(key: &str, value: &Value, plurals: &[&str]) -> String {
    if let Some(sentence) = value.as_str() {
        return sentence.into();
    }
    let form = |name: &&str| value[name].as_str().unwrap_or_else(|| panic!("{key} lacks `{name}`"));
    plurals.iter().map(form).collect::<Vec<_>>().join("\t")
}

fn placeholders(template: &str) -> BTreeSet<String> {
    let names = template.split('{').skip(1).filter_map(|rest| rest.split_once('}'));
    let plural = template.contains('\t').then_some("count");
    names.map(|(name, _)| name).chain(plural).map(String::from).collect()
}

/// The message's placeholders, `count` first, and its template as a Rust literal: a line for each
/// language, in which the nth placeholder is the character 0x10 + n. Each message has a literal of
/// its own, so a module carries only the words that it shows.
fn compile(key: &str, values: [&Value; 2]) -> (Vec<String>, String) {
    let templates = [0, 1].map(|i| template(key, values[i], LANGUAGES[i].1));
    let [names, others] = templates.each_ref().map(|template| placeholders(template));
    assert_eq!(names, others, "{key} has different placeholders in the two languages");
    assert!(!templates.concat().contains('\n'), "{key} has a line break");
    let mut names: Vec<String> = names.into_iter().collect();
    names.sort_by_key(|name| name != "count");

    let mut text = templates.join("\n");
    for (name, slot) in names.iter().zip('\x10'..='\x1f') {
        text = text.replace(&format!("{{{name}}}"), &slot.to_string());
    }
    (names, format!("{text:?}"))
}

/// A struct with a field for each placeholder.
fn message(key: &str, values: [&Value; 2]) -> String {
    let (names, text) = compile(key, values);
    let fields: String = names.iter().map(|name| format!("pub {name}: Arg,")).collect();
    let args: String = names.iter().map(|name| format!("self.{name},")).collect();
    format!(
        "pub struct {key} {{ {fields} }}
         impl {key} {{ pub fn message(self) -> Message {{ Message::new({text}, [{args}]) }} }}"
    )
}

/// For a key such as `name by Technique`: a function with a message for each variant of that type
/// of the engine.
fn family(name: &str, kind: &str, values: [&Value; 2]) -> String {
    let kind = format!("crate::sudoku::{kind}");
    let mut arms = String::new();
    for id in values[0].as_object().expect("a family is an object").keys() {
        let (_, text) = compile(&format!("{name}.{id}"), values.map(|value| &value[id]));
        let words = id.split('-').map(|word| word[..1].to_uppercase() + &word[1..]);
        write!(arms, "{kind}::{} => {text},", words.collect::<String>()).unwrap();
    }
    format!("pub fn {name}(of: {kind}) -> Message {{ Message::new(match of {{ {arms} }}, []) }}")
}

fn main() {
    println!("cargo::rerun-if-changed=locales");
    let locales = LANGUAGES.map(|(language, _)| load(language));
    let keys: BTreeSet<&String> = locales.iter().flat_map(Locale::keys).collect();
    let mut code = Vec::new();
    for key in keys {
        let values = [0, 1].map(|i| {
            locales[i].get(key).unwrap_or_else(|| panic!("locales/{} lacks {key}", LANGUAGES[i].0))
        });
        if let Some((name, kind)) = key.split_once(" by ") {
            code.push(family(name, kind, values));
        } else if !key.starts_with(STATIC_PREFIX) {
            code.push(message(key, values));
        }
    }
    let out = Path::new(&env::var("OUT_DIR").unwrap()).join("words.rs");
    fs::write(out, code.join("\n")).unwrap();
}
