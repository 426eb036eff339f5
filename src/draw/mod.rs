//! Boards and pages as shapes in millimetres, laid out once. `svg` turns them into pictures for the
//! screen, the printer and files; `pdf` into a document, and `raster` into a PNG.

mod arrow;
mod board;
mod caption;
mod class;
mod contents;
mod edges;
mod flow;
mod guide;
mod layout;
mod lesson;
mod limits;
mod link_preview;
mod marks;
pub mod markup;
mod matter;
mod page;
mod pagination;
pub mod pdf;
pub mod picture;
mod qr;
mod raster;
mod renderer;
mod sentence;
mod series;
mod shape;
pub mod site;
pub mod spelling;
mod steps;
pub mod svg;
mod table;
mod text;
mod tips;
mod title;
mod typesetter;

#[cfg(test)]
mod tests;

pub use board::Board;
pub use guide::guide_html;
pub use lesson::handout;
pub use link_preview::link_preview;
pub use matter::FilledPage;
pub use page::{Page, PageKind};
pub use pagination::{paginate, printed_pages, printed_positions};
pub use qr::QrCode;
pub use renderer::{PageRenderer, Place};
pub use sentence::sentence_html;
pub use series::Block;
pub use shape::Drawing;
pub use steps::{printed_boards, step_cells_html, step_name_html};
pub use table::board_rows_html;
