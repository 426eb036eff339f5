//! Making a picture smaller without losing its thin lines.

use super::{MOST_PIXELS, Picture};

impl Picture {
    /// The picture in at most `MOST_PIXELS`, with its shape kept.
    pub fn shrunk(self) -> Self {
        let scale = (MOST_PIXELS as f64 / self.pixels.len() as f64).sqrt();
        if scale >= 1.0 {
            return self;
        }
        let [width, height] =
            [self.width, self.height].map(|side| ((side as f64 * scale) as usize).max(1));
        self.averaged(width, height)
    }

    /// Each new pixel is the mean of the area that it covers.
    fn averaged(&self, width: usize, height: usize) -> Self {
        let (across, down) = (self.width as f64 / width as f64, self.height as f64 / height as f64);
        let per_area = 1.0 / (across * down);
        // The column in which each new pixel ends, and how much of that column it takes.
        let ends: Vec<(usize, f32)> = (1..=width)
            .map(|x| {
                let end = x as f64 * across;
                let column = (end as usize).min(self.width - 1);
                (column, (end - column as f64) as f32)
            })
            .collect();

        let mut pixels = Vec::with_capacity(width * height);
        let mut sums = vec![0.0_f32; self.width];
        for y in 0..height {
            let (top, bottom) = (y as f64 * down, (y + 1) as f64 * down);
            sums.fill(0.0);
            for row in top as usize..(bottom.ceil() as usize).min(self.height) {
                let share = bottom.min(row as f64 + 1.0) - top.max(row as f64);
                let weight = (share * per_area) as f32;
                for (sum, &grey) in sums.iter_mut().zip(&self.pixels[row * self.width..]) {
                    *sum += weight * f32::from(grey);
                }
            }
            let (mut start, mut taken) = (0, 0.0);
            pixels.extend(ends.iter().map(|&(end, share)| {
                let part = share * sums[end];
                let mean = sums[start..end].iter().sum::<f32>() - taken + part;
                start = end;
                taken = part;
                (mean + 0.5) as u8
            }));
        }
        Self { width, height, pixels }
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_large_picture_keeps_its_shape_and_a_small_one_its_size() {
        for (from, to) in [((2000, 1500), (1632, 1224)), ((300, 200), (300, 200))] {
            let shrunk = Picture::drawn(from.0, from.1, |_, _| 200).shrunk();
            assert_eq!((shrunk.width, shrunk.height), to);
            assert!(shrunk.pixels == vec![200; to.0 * to.1]);
        }
    }

    #[test]
    fn a_line_of_one_pixel_keeps_its_ink_wherever_it_lies() {
        for at in 0..38 {
            for is_upright in [true, false] {
                let line = |x, y| if at == if is_upright { x } else { y } { 190 } else { 0 };
                let small = Picture::drawn(38, 38, line).averaged(20, 20);
                let ink = small.pixels.iter().map(|&grey| u32::from(grey)).sum::<u32>() / 20;
                assert!(ink.abs_diff(100) <= 1, "{ink} at {at}");
            }
        }
    }
}
