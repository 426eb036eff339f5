//! `stock FILE` chooses the positions of Learn's examples and exercises afresh, and writes them to
//! `FILE`. `make stock` runs it.

use std::error::Error;

fn main() -> Result<(), Box<dyn Error>> {
    let path = std::env::args().nth(1).ok_or("usage: stock FILE")?;
    Ok(std::fs::write(path, waraqa::internal::mine_stock())?)
}
