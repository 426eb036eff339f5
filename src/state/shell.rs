//! The route: which screen is on show, in which locale, and what goes into the history.

use super::{Arrival, Call, Notice, Status};
use crate::format::link::{Choice, Pairs, Route, Screen};
use crate::i18n::Locale;

pub struct Shell {
    pub screen: Screen,
    pub locale: Locale,
    /// What each screen shows, as a link to it would say.
    places: [Pairs; 3],
    /// The fragment in the address bar, and every other that has stood there.
    address: String,
    seen: Vec<String>,
    commands: Vec<Command>,
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Event {
    /// The address has changed. Not every browser says whether that was by Back or Forward.
    Arrive {
        fragment: String,
        is_traversal: Option<bool>,
    },
    Tab(Screen),
    Locale(Locale),
    Call(Screen, Call),
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Command {
    Write {
        fragment: String,
        is_step: bool,
    },
    Notify(Screen, Notice),
    /// Something else is on show, known by `key`. With `resumes`, it scrolls to where it was left.
    Turn {
        key: String,
        resumes: bool,
    },
}

impl Shell {
    /// `query` is the address's `?…`. It stands for the fragment of a link that has lost its `#`.
    pub fn start(query: &str, fragment: &str, is_reload: bool) -> (Self, Vec<Command>) {
        let mut shell = Self {
            screen: Screen::Make,
            locale: Locale::default(),
            places: Default::default(),
            address: String::new(),
            seen: Vec::new(),
            commands: Vec::new(),
        };
        let arrival = if is_reload { Arrival::Reload } else { Arrival::Link };
        let is_mistyped = Pairs::parse(fragment).is_empty() && !Pairs::parse(query).is_empty();
        shell.arrive(if is_mistyped { query } else { fragment }.into(), arrival);
        if is_mistyped {
            shell.put(Pairs::parse(query).to_string(), false);
        }
        let commands = std::mem::take(&mut shell.commands);
        (shell, commands)
    }

    pub fn update(&mut self, event: Event) -> Vec<Command> {
        match event {
            Event::Arrive { fragment, is_traversal } => {
                let is_return = is_traversal.unwrap_or_else(|| self.seen.contains(&fragment));
                self.arrive(fragment, if is_return { Arrival::Return } else { Arrival::Link });
            }
            // Its own tab leads from a lesson to the index.
            Event::Tab(Screen::Learn) if self.screen == Screen::Learn => {
                self.go(&Pairs::default().link(Screen::Learn, self.locale));
            }
            Event::Tab(screen) => {
                let resumes = screen != self.screen;
                self.show(screen, resumes);
                self.write(true);
            }
            Event::Locale(locale) => self.speak(locale),
            Event::Call(_, Call::Numerals(numerals)) => {
                self.speak(Locale { numerals, ..self.locale })
            }
            Event::Call(screen, Call::Address { fragment, is_step }) => {
                self.places[screen as usize] = Pairs::parse(&fragment);
                if screen == self.screen {
                    self.write(is_step);
                }
            }
            Event::Call(from, Call::Go(fragment)) => {
                self.go(&fragment);
                if (from, self.screen) == (Screen::Solve, Screen::Learn) {
                    let origin = Notice::Origin(self.link_to(from));
                    self.commands.push(Command::Notify(Screen::Learn, origin));
                }
            }
            Event::Call(_, Call::Resume(fragment)) => {
                self.follow(&fragment, Route::parse(&fragment).screen, Arrival::Return);
                self.write(true);
            }
            Event::Call(_, Call::Paste(paste)) => {
                self.commands.push(Command::Notify(Screen::Solve, Notice::Paste(paste)));
                self.show(Screen::Solve, false);
                self.write(true);
            }
        }
        std::mem::take(&mut self.commands)
    }

    /// Where a screen's tab leads.
    pub fn link_to(&self, screen: Screen) -> String {
        self.places[screen as usize].clone().link(screen, self.locale)
    }

    fn speak(&mut self, locale: Locale) {
        self.locale = locale;
        self.tell_status(self.screen);
        self.write(false);
    }

    fn arrive(&mut self, fragment: String, arrival: Arrival) {
        let route = Route::parse(&fragment);
        if arrival != Arrival::Return {
            self.locale = route.locale;
        }
        self.follow(&fragment, route.screen, arrival);
        self.address.clone_from(&fragment);
        self.seen.push(fragment);
        if route.locale != self.locale {
            self.write(false);
        }
    }

    fn go(&mut self, fragment: &str) {
        self.follow(fragment, Route::parse(fragment).screen, Arrival::Inner);
        self.write(true);
    }

    /// Hands a link to the screen that it leads to, and to any other that it speaks of.
    fn follow(&mut self, fragment: &str, shown: Screen, arrival: Arrival) {
        let pairs = Pairs::parse(fragment);
        for &(screen, _) in Screen::ALL {
            let place = pairs.of(screen);
            let is_concerned = match arrival {
                // A screen that is already there keeps even what no address holds, such as a typo.
                Arrival::Return => screen == shown && place != self.places[screen as usize],
                _ => screen == shown || !place.is_empty(),
            };
            if is_concerned {
                self.places[screen as usize] = place;
                self.commands
                    .push(Command::Notify(screen, Notice::Follow(fragment.into(), arrival)));
            }
        }
        self.show(shown, arrival == Arrival::Return);
    }

    fn show(&mut self, screen: Screen, resumes: bool) {
        let before = std::mem::replace(&mut self.screen, screen);
        if before != screen && !self.seen.is_empty() {
            self.tell_status(before);
        }
        self.tell_status(screen);
        // Each topic has a scrolling place of its own.
        let topic = (screen == Screen::Learn).then(|| self.places[screen as usize].to_string());
        let key = format!("{}{}", screen.id(), topic.unwrap_or_default());
        self.commands.push(Command::Turn { key, resumes });
    }

    fn tell_status(&mut self, screen: Screen) {
        let status = Status { is_shown: screen == self.screen, locale: self.locale };
        self.commands.push(Command::Notify(screen, Notice::Status(status)));
    }

    fn write(&mut self, is_step: bool) {
        let fragment = self.link_to(self.screen);
        let is_same = Route::parse(&fragment) == Route::parse(&self.address);
        if !is_same || !is_step && fragment != self.address {
            self.put(fragment, is_step);
        }
    }

    fn put(&mut self, fragment: String, is_step: bool) {
        self.address.clone_from(&fragment);
        self.seen.push(fragment.clone());
        self.commands.push(Command::Write { fragment, is_step });
    }
}
