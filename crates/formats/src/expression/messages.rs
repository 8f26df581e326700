//! What can be wrong or doubtful in an expression, and how it is said.

use graphe_core::{Localize, english_errors, say};
use graphe_words::Locale;

/// Why a text is not an expression.
#[derive(Debug, Clone, PartialEq, Eq)]
#[non_exhaustive]
pub enum ExpressionError {
    /// This sign is no part of an expression.
    UnknownSign(String),
    /// A number, a name or a bracket is missing.
    MissingOperand,
    /// Nothing joins these two neighbours.
    MissingOperator([String; 2]),
    /// The letter x may stand for “times”.
    LetterX,
    /// A product without its sign follows a division or a power, as in `1/2x`.
    UnclearProduct,
    /// `//` may be a division or a comment.
    DoubleSlash,
    /// A point is no part of a number, or a number has two.
    StrayPoint,
    /// A number has a comma for its point.
    DecimalComma,
    /// A comma stands outside a call.
    StrayComma,
    /// What stands before `=` is not a name.
    StrayEquals,
    /// This bracket closes nothing.
    Unopened,
    /// A call has more arguments than this limit.
    TooManyArguments(usize),
    /// This name already has a line.
    DefinedTwice(String),
    /// This name is used above its line, or within it.
    UsedBeforeDefined(String),
    /// This name is both a value and a function.
    ValueCalled(String),
    /// A line other than the last has parameters.
    FunctionDefined,
}

/// What may not be read as its author meant it.
#[derive(Debug, Clone, PartialEq, Eq)]
#[non_exhaustive]
pub enum ExpressionWarning {
    /// `a^b^c` was grouped to the left.
    PowerOfPower,
    /// This letter before a bracket was read as a function.
    Call(String),
    /// The first text was read as a name, and the second is the product that it might be.
    OneName([String; 2]),
    /// The last line does not use this many lines, of which this is the first.
    UnusedLines(usize),
}

impl Localize for ExpressionError {
    fn localize(&self, language: Locale) -> String {
        match self {
            Self::UnknownSign(sign) => say!(
                language,
                "“{0}” is no part of an expression: use + - * / ^, brackets, or a function such as sqrt(x)",
                "«\u{a0}{0}\u{a0}» n’a pas sa place dans une expression\u{a0}: utilisez + - * / ^, des parenthèses ou une fonction comme sqrt(x)",
                sign,
            ),
            Self::MissingOperand => say!(
                language,
                "a number, a name or an opening bracket was expected here",
                "un nombre, un nom ou une parenthèse ouvrante était attendu ici",
            ),
            Self::MissingOperator([left, right]) => say!(
                language,
                "an operator is missing between “{0}” and “{1}”: write * for a product, or round brackets for a function, as in sin(x)",
                "il manque un opérateur entre «\u{a0}{0}\u{a0}» et «\u{a0}{1}\u{a0}»\u{a0}: écrivez * pour un produit, ou des parenthèses pour une fonction, comme dans sin(x)",
                left,
                right,
            ),
            Self::LetterX => say!(
                language,
                "this x may be a name or mean “times”: write * or × for each product",
                "ce x peut être un nom ou vouloir dire «\u{a0}fois\u{a0}»\u{a0}: écrivez * ou × pour chaque produit",
            ),
            Self::UnclearProduct => say!(
                language,
                "after / or ^, a product without its sign can be read two ways: add brackets, as in 1/(2x), or write *",
                "après / ou ^, un produit sans signe se lit de deux façons\u{a0}: ajoutez des parenthèses, comme dans 1/(2x), ou écrivez *",
            ),
            Self::DoubleSlash => say!(
                language,
                "// may be a division or a comment: write / to divide, or # before a comment",
                "// peut être une division ou un commentaire\u{a0}: écrivez / pour diviser, ou # devant un commentaire",
            ),
            Self::StrayPoint => say!(
                language,
                "a point belongs in a number, once and before digits, as in 2.5: write * for a product",
                "le point ne sert que dans un nombre, une seule fois et devant des chiffres, comme dans 2.5\u{a0}: écrivez * pour un produit",
            ),
            Self::DecimalComma => say!(
                language,
                "decimals take a point, as in 2.5: a comma separates the arguments of a function",
                "les décimaux s’écrivent avec un point, comme 2.5\u{a0}: la virgule sépare les arguments d’une fonction",
            ),
            Self::StrayComma => say!(
                language,
                "a comma only separates the arguments of a function: end a line with ; or a line break",
                "la virgule ne sépare que les arguments d’une fonction\u{a0}: terminez une ligne par un point-virgule ou un retour à la ligne",
            ),
            Self::StrayEquals => say!(
                language,
                "only one name can stand before =, as in t = m*n: an equation is not an expression",
                "un seul nom peut précéder =, comme dans t = m*n\u{a0}: une équation n’est pas une expression",
            ),
            Self::Unopened => say!(
                language,
                "this bracket closes nothing: remove it, or add the one that opens",
                "cette parenthèse ne ferme rien\u{a0}: retirez-la, ou ajoutez celle qui ouvre",
            ),
            Self::TooManyArguments(limit) => say!(
                language,
                "too many arguments: the limit is {0}",
                "trop d’arguments\u{a0}: la limite est de {0}",
                limit,
            ),
            Self::DefinedTwice(name) => say!(
                language,
                "“{0}” is already defined: give this value a name of its own",
                "«\u{a0}{0}\u{a0}» est déjà défini\u{a0}: donnez un autre nom à cette valeur",
                name,
            ),
            Self::UsedBeforeDefined(name) => say!(
                language,
                "“{0}” is used here before it is defined: move its line up, or give the new value another name",
                "«\u{a0}{0}\u{a0}» sert ici avant d’être défini\u{a0}: remontez sa ligne, ou donnez un autre nom à la nouvelle valeur",
                name,
            ),
            Self::ValueCalled(name) => say!(
                language,
                "“{0}” is a value elsewhere and a function here: for a product, write {0}*(…)",
                "«\u{a0}{0}\u{a0}» est une valeur ailleurs et une fonction ici\u{a0}: pour un produit, écrivez {0}*(…)",
                name,
            ),
            Self::FunctionDefined => say!(
                language,
                "only the last line can have parameters: name a value, as in t = m*n",
                "seule la dernière ligne peut avoir des paramètres\u{a0}: nommez une valeur, comme dans t = m*n",
            ),
        }
    }
}

english_errors!(ExpressionError);

impl Localize for ExpressionWarning {
    fn localize(&self, language: Locale) -> String {
        match self {
            Self::PowerOfPower => say!(
                language,
                "operators group to the left, so a^b^c is read as (a^b)^c: write a^(b^c) for the other",
                "les opérateurs se groupent à gauche, donc a^b^c est lu (a^b)^c\u{a0}: sinon, écrivez a^(b^c)",
            ),
            Self::Call(name) => say!(
                language,
                "“{0}” is read as a function: for a product, write {0}*(…)",
                "«\u{a0}{0}\u{a0}» est lu comme une fonction\u{a0}: pour un produit, écrivez {0}*(…)",
                name,
            ),
            Self::OneName([name, product]) => say!(
                language,
                "“{0}” is read as one name: for a product, write {1}",
                "«\u{a0}{0}\u{a0}» est lu comme un seul nom\u{a0}: pour un produit, écrivez {1}",
                name,
                product,
            ),
            Self::UnusedLines(1) => say!(
                language,
                "the star is the last line, which does not use this one: its lamps are drawn, but not needed",
                "l’étoile est la dernière ligne, qui ne se sert pas de celle-ci\u{a0}: ses lampes sont dessinées, mais inutiles",
            ),
            Self::UnusedLines(count) => say!(
                language,
                "the star is the last line, which leaves {0} lines unused, from this one on: their lamps are drawn, but not needed",
                "l’étoile est la dernière ligne, qui en laisse {0} de côté à partir de celle-ci\u{a0}: leurs lampes sont dessinées, mais inutiles",
                count,
            ),
        }
    }
}
