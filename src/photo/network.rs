//! The small convolutional network that looks at one tile. `scripts/train/` makes its weights.
//!
//! `weights.bin` is a run of layers. Each has six bytes (kernel, stride, padding, pooling, inputs,
//! outputs), an `f32` scale and then an `f32` bias for each output, and an `i8` weight for each
//! row, column, input and output of the kernel, in that order. Every layer but the last is
//! rectified. Inference libraries alone are larger than the module may be.

use std::sync::LazyLock;

use wide::f32x4;

use super::tiles::{SIDE, Tile};

/// Outputs are worked out this many at a time, and each layer has a multiple of it.
const BLOCK: usize = 16;
type Block = [f32x4; BLOCK / 4];

static LAYERS: LazyLock<Vec<Layer>> = LazyLock::new(|| {
    let mut bytes = &include_bytes!("weights.bin")[..];
    std::iter::from_fn(|| Layer::take(&mut bytes)).collect()
});

/// The last layer's outputs, which `odds.rs` gives a meaning.
pub fn scores(tile: &Tile) -> Vec<f32> {
    let mut map = Map { side: SIDE, depth: 1, values: tile.to_vec() };
    for (index, layer) in LAYERS.iter().enumerate() {
        map = layer.convolve(&map.padded(layer.padding));
        if index + 1 < LAYERS.len() {
            map = map.rectified(layer.pooling);
        }
    }
    map.values
}

/// A square of pixels, each with `depth` values side by side.
struct Map {
    side: usize,
    depth: usize,
    values: Vec<f32>,
}

impl Map {
    fn zeros(side: usize, depth: usize) -> Self {
        Self { side, depth, values: vec![0.0; side * side * depth] }
    }

    fn start(&self, x: usize, y: usize) -> usize {
        (y * self.side + x) * self.depth
    }

    fn padded(&self, padding: usize) -> Self {
        let mut padded = Self::zeros(self.side + 2 * padding, self.depth);
        for (y, row) in self.values.chunks(self.side * self.depth).enumerate() {
            let start = padded.start(padding, y + padding);
            padded.values[start..][..row.len()].copy_from_slice(row);
        }
        padded
    }

    /// The greatest of zero and each square of `pooling` pixels a side.
    fn rectified(&self, pooling: usize) -> Self {
        let mut pooled = Self::zeros(self.side / pooling, self.depth);
        for (index, pixel) in self.values.chunks(self.depth).enumerate() {
            let start = pooled.start(index % self.side / pooling, index / self.side / pooling);
            for (most, &value) in pooled.values[start..].iter_mut().zip(pixel) {
                *most = if value > *most { value } else { *most };
            }
        }
        pooled
    }
}

struct Layer {
    kernel: usize,
    stride: usize,
    padding: usize,
    pooling: usize,
    /// For each block of outputs, its biases and its weights.
    blocks: Vec<(Block, Vec<Block>)>,
}

impl Layer {
    fn take(bytes: &mut &[u8]) -> Option<Self> {
        let header: [u8; 6] = bytes.split_off(..6)?.try_into().ok()?;
        let [kernel, stride, padding, pooling, inputs, outputs] = header.map(usize::from);
        let (floats, _) = bytes.split_off(..8 * outputs)?.as_chunks();
        let floats: Vec<f32> = floats.iter().copied().map(f32::from_le_bytes).collect();
        let (scales, biases) = floats.split_at(outputs);
        let weights = bytes.split_off(..kernel * kernel * inputs * outputs)?;
        let block = |first: usize, value: &dyn Fn(usize) -> f32| -> Block {
            std::array::from_fn(|i| {
                f32x4::from_array(std::array::from_fn(|j| value(first + 4 * i + j)))
            })
        };
        let blocks = (0..outputs).step_by(BLOCK).map(|first| {
            let scaled =
                |row: &[u8]| block(first, &|i| f32::from(row[i].cast_signed()) * scales[i]);
            (block(first, &|i| biases[i]), weights.chunks(outputs).map(scaled).collect())
        });
        Some(Self { kernel, stride, padding, pooling, blocks: blocks.collect() })
    }

    /// Two pixels at a time, which share the loading of the weights.
    fn convolve(&self, input: &Map) -> Map {
        let side = (input.side - self.kernel) / self.stride + 1;
        let mut output = Map::zeros(side, self.blocks.len() * BLOCK);
        let run = self.kernel * input.depth;
        for (index, (biases, weights)) in self.blocks.iter().enumerate() {
            for first in (0..side * side).step_by(2) {
                let pixels = [first, (first + 1).min(side * side - 1)];
                let mut sums = [*biases; 2];
                for (y, weights) in weights.chunks(run).enumerate() {
                    let [left, right] = pixels.map(|pixel| {
                        let (x, top) = (pixel % side * self.stride, pixel / side * self.stride);
                        &input.values[input.start(x, top + y)..][..run]
                    });
                    for ((weights, &left), &right) in weights.iter().zip(left).zip(right) {
                        for (i, &weight) in weights.iter().enumerate() {
                            sums[0][i] += weight * f32x4::splat(left);
                            sums[1][i] += weight * f32x4::splat(right);
                        }
                    }
                }
                for (pixel, sums) in pixels.into_iter().zip(sums) {
                    let values = &mut output.values[pixel * output.depth + index * BLOCK..];
                    values[..BLOCK].copy_from_slice(sums.map(f32x4::to_array).as_flattened());
                }
            }
        }
        output
    }
}
