//! Line icons, as path data in a square of 24.

pub const BOOK: &str =
    "M12 6.5C10 5 7 4.5 3 4.8v13.5c4-.3 7 .2 9 1.7 2-1.5 5-2 9-1.7V4.8c-4-.3-7 .2-9 1.7V20";
pub const GRID: &str =
    "M6 4h12q2 0 2 2v12q0 2-2 2H6q-2 0-2-2V6q0-2 2-2M9.3 4v16M14.7 4v16M4 9.3h16M4 14.7h16";
pub const PRINT: &str = "M7 9V4h10v5M7 17H4v-6q0-2 2-2h12q2 0 2 2v6h-3M7 14h10v6H7z";

pub const BACKSPACE: &str = "M9 6h11v12H9l-6-6zM11.5 9.5l5 5M16.5 9.5l-5 5";
pub const BULB: &str = "M9.5 17c0-3-3.5-4-3.5-8a6 6 0 0 1 12 0c0 4-3.5 5-3.5 8zM10 20.5h4";
pub const CAMERA: &str = "M3 8h4l2-3h6l2 3h4v11H3zM15.2 13a3.2 3.2 0 1 1-6.4 0 3.2 3.2 0 0 1 6.4 0";
pub const CHECK: &str = "M5 12.5l4.5 4.5L19 7.5";
pub const CLOSE: &str = "M6 6l12 12M18 6L6 18";
pub const COPY: &str = "M9 9h11v11H9zM5 15H4V4h11v1";
pub const CORNERS: &str = "M4 9V4h5M15 4h5v5M20 15v5h-5M9 20H4v-5";
pub const ERASE: &str = "M14 4l6 6-9 9H7l-3-3v-2zM9 9l6 6M11 19h9";
pub const EYE: &str = "M2.5 12q9.5-13 19 0-9.5 13-19 0M14.5 12a2.5 2.5 0 1 1-5 0 2.5 2.5 0 0 1 5 0";
pub const FILE: &str = "M3 6h6l2 2h10v11H3z";
pub const KEY: &str =
    "M11 15a3.5 3.5 0 1 1-7 0 3.5 3.5 0 0 1 7 0M10 12.5L18.5 4M16 6.5l3 3M13.5 9l2 2";
pub const LINK: &str =
    "M9.5 14.5l5-5M11 7l1.5-1.5a4.2 4.2 0 0 1 6 6L17 13M13 17l-1.5 1.5a4.2 4.2 0 0 1-6-6L7 11";
pub const LIST: &str = "M9 7h11M9 12h11M9 17h11M4.5 7h.1M4.5 12h.1M4.5 17h.1";
pub const LOCK: &str = "M6 11h12v9H6zM8.5 11V8a3.5 3.5 0 0 1 7 0v3";
pub const MARKS: &str = "M4 4h16v16H4zM8.5 8.5h.1M15.5 8.5h.1M12 12h.1M8.5 15.5h.1";
pub const MENU: &str = "M4 7h16M4 12h16M4 17h16";
pub const MIRROR: &str = "M12 3v18M8.5 7v10H3zM15.5 7v10H21z";
pub const MORE: &str = "M6 7l6 5 6-5M6 13l6 5 6-5";
pub const NEW: &str = "M19 12a7 7 0 1 1-2.5-5.4M17.5 3v4.5H13";
pub const PEN: &str = "M4 20l1-4.5L16.5 4 20 7.5 8.5 19zM14 6.5l3.5 3.5";
pub const PICTURE: &str = "M4 5h16v14H4zM4 16l5-5 5 5 2-2 4 4M15.5 9h.1";
pub const PLUS: &str = "M12 5v14M5 12h14";
pub const SHARE: &str = "M12 15V4M8 7.5l4-4 4 4M5 12v8h14v-8";

// These point along the line of text, and turn with it.
pub const BACK: &str = "M14.5 6l-6 6 6 6";
pub const NEXT: &str = "M9.5 6l6 6-6 6";
pub const REDO: &str = "M15 5l4.5 4.5L15 14M19 9.5H10a5 5 0 0 0 0 10h3";
pub const SKIP: &str = "M6 6l6 6-6 6M12.5 6l6 6-6 6";
pub const UNDO: &str = "M9 5L4.5 9.5 9 14M5 9.5h9a5 5 0 0 1 0 10h-3";

pub fn turns(path: &str) -> bool {
    [BACK, NEXT, REDO, SKIP, UNDO].contains(&path)
}
