//! A burst of sparks, for an occasion.

use crate::platform::dom::{El, el};

const SPARKS: usize = 36;

/// Sparks that fly from the middle of their element's top, once.
pub fn sparks() -> El {
    let spark = |index: usize| {
        let spark = el("i").class(&format!("hue-{}", index % 6));
        // The golden angle leaves no two on one line.
        spark.set_style("--turn", &format!("{}deg", index * 137));
        spark.set_style("--reach", &format!("{}vmin", 18 + index * 7 % 33));
        spark
    };
    el("div sparks").attr("aria-hidden", "true").children((0..SPARKS).map(spark))
}
