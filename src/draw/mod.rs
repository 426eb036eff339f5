//! Boards and pages as shapes in millimetres, laid out once. `svg` turns them into pictures for the
//! screen, the printer and files; `pdf` into a document, and `raster` into a PNG.

mod arrow;
mod board;
mod class;
mod foot;
mod guide;
mod layout;
mod marks;
mod markup;
mod matter;
mod page;
mod pagination;
pub mod pdf;
pub mod picture;
mod qr;
mod raster;
mod sentence;
mod series;
mod shape;
pub mod site;
mod steps;
pub mod svg;
mod table;
pub mod text;
mod typesetter;

#[cfg(test)]
mod tests;

pub use board::Board;
pub use guide::guide_html;
pub use page::{PageRenderer, Place};
pub use pagination::{Page, PageKind, paginate, printed_pages, printed_positions};
pub use qr::QrCode;
pub use sentence::sentence_html;
pub use series::Block;
pub use steps::{printed_boards, step_cells_html, step_name_html};
pub use table::board_rows_html;
