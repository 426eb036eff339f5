use super::*;
use crate::format::read::decode;
use crate::sudoku::Cell;
use crate::sudoku::testing::vectors;

#[test]
fn every_file_holds() {
    for (name, vector) in vectors("files").as_object().unwrap() {
        let path = format!("{}/tests/vectors/files/{name}", env!("CARGO_MANIFEST_DIR"));
        let text = decode(&std::fs::read(path).unwrap());
        if let Some(refused) = vector["refused"].as_str() {
            let expected = match refused {
                "puzzle 2 has 80 cells" => {
                    "Puzzle 2 cannot be read. The text has 80 cells from line 3"
                }
                "eight rows" => "has 8 rows",
                "the letter l, on line 10" => "“l” at line 10, place 1",
                "one row has 8 cells and another 10" => "Row 2 has 8 cells",
                "line 2 is short" => "80 cells from line 2",
                "line 2 became a number in a spreadsheet" => "the puzzle at line 2 for a number",
                "puzzle 2 has only its solution" => "Puzzle 2 cannot be read. The grid at line 3",
                other => panic!("{other}"),
            };
            let said = read(&text).expect_err(name).to_string();
            assert!(said.contains(expected), "{name}: {said}");
            continue;
        }
        if let (Some(cause), Err(refusal)) = (vector["or_refused"].as_str(), read(&text)) {
            assert!(refusal.to_string().contains(cause), "{name}: {refusal}");
            continue;
        }
        let puzzles = vector["puzzles"].as_array().unwrap().iter().map(|p| p.as_str().unwrap());
        gives(&text, &Vec::from_iter(puzzles));
        let position = contents(&text).position(0);
        assert_eq!(!position.marks.is_empty(), vector["marks"] == true, "{name}");
        match vector["entries"].as_str() {
            Some(entries) => assert_eq!(position.entries.to_string(), entries, "{name}"),
            // Beside its puzzle, a grid of candidates shows which digits have been written.
            None => {
                assert_eq!(position.entries == Grid::EMPTY, name != "forum-line-and-pm-grid.txt")
            }
        }
    }
}

#[test]
fn every_form_of_the_same_game_gives_the_same_position() {
    let position = |name: &str| {
        let path = format!("{}/tests/vectors/files/{name}", env!("CARGO_MANIFEST_DIR"));
        contents(&std::fs::read_to_string(path).unwrap()).position(0)
    };
    for name in ["link-sudokuwiki-s9b.txt", "forum-line-and-pm-grid.txt"] {
        assert_eq!(position(name), position("sdk-pencilmarks.sdk"), "{name}");
    }
    // Those two have also removed 2 and 9 from R1C4.
    assert_eq!(position("plus-string.txt"), position("hodoku-library-placed.txt"));
    assert_eq!(position("plus-string.txt").marks.get(Cell::at(0, 3)).to_string(), "4");
    assert_eq!(position("candidates-729.txt"), position("forum-pm-grid.txt"));
}

#[test]
fn every_reading_holds() {
    for vector in vectors("readings").as_array().unwrap() {
        let text = vector["text"].as_str().unwrap();
        let Some(refused) = vector["refused"].as_str() else {
            assert_eq!(
                read(text).map(|found| found[0].to_string()).as_deref(),
                Ok(vector["givens"].as_str().unwrap()),
                "{text}"
            );
            continue;
        };
        let expected = match refused {
            "what to paste" => "For example: 530070000",
            "80 cells found" => "80 cells",
            "82 cells found" => "82 cells",
            "row 3 has 8 cells" => "Row 3 has 8 cells",
            "س at line 4, place 5" => "“س” at line 4, place 5",
            "only 9×9" => "Only plain 9×9",
            other => panic!("{other}"),
        };
        let said = read(text).unwrap_err().to_string();
        assert!(said.contains(expected), "{said}");
    }
}
