//! The usual functions. Any name can be called, but these tell what a slip was meant to be.

use crate::text::is_among;

const OF_ONE_ARGUMENT: &str = "sin cos tan tg cot cotan sec csc asin acos atan arcsin arccos arctan \
                               sinh cosh tanh asinh acosh atanh sh ch th ln lg log log2 log10 exp \
                               sqrt racine cbrt abs floor ceil √";
const OF_SEVERAL_ARGUMENTS: &str = "max min pow gcd lcm pgcd ppcm mod hypot atan2 binom sum";

pub fn is_known(name: &str) -> bool {
    is_among(name, OF_ONE_ARGUMENT) || takes_several_arguments(name)
}

pub fn takes_several_arguments(name: &str) -> bool {
    is_among(name, OF_SEVERAL_ARGUMENTS)
}

/// Whether `name` is one of the letters that stand for functions.
pub fn is_function_letter(name: &str) -> bool {
    is_among(name, "f g h")
}

/// The call that a name such as `sinx` or `cos2x` stands for.
pub fn unbracketed_call(name: &str) -> Option<String> {
    let function = name.strip_suffix(['x', 'y', 'θ', 'α'])?.trim_end_matches(char::is_numeric);
    // `shy` and `thx` are words.
    let is_call = is_among(function, OF_ONE_ARGUMENT) && (function.len() > 2 || function == "ln");
    is_call.then(|| format!("{function}({})", &name[function.len()..]))
}

/// The product that the name of a call such as `xsin(x)` or `ab(c+d)` may stand for.
pub fn unwritten_product(name: &str) -> Option<String> {
    let (factor, rest) = name.split_at(name.ceil_char_boundary(1));
    let is_letter = rest.chars().count() == 1 && rest.chars().all(char::is_alphabetic);
    (!is_known(name) && (is_known(rest) || is_letter)).then(|| format!("{factor}*{rest}"))
}
