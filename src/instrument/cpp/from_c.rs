//! What C allows and C++ does not, where a change of words is enough.

use crate::instrument::{
    declarations::{Declarator, TYPE_WORDS, parameters, variables},
    tokens::{Tokens, is_among},
};

/// C++ keeps these words for itself, so each gets an underscore.
const RENAMED: &str = "catch_ class_ concept_ delete_ explicit_ export_ friend_ mutable_ namespace_ new_ operator_ \
    private_ protected_ public_ requires_ template_ this_ throw_ try_ typeid_ typename_ using_ virtual_";

pub fn rename_words(tokens: &mut Tokens) {
    let has_own_bool = tokens.all().any(|index| tokens.at(index) == "bool" && tokens.at(index + 1) == ";");
    let has_own_true = tokens.all().any(|it| tokens.at(it) == "enum" && tokens.mentions(it..it + 8, "false"));
    let is_call = |index: usize| tokens.at(index + 1) == "(" && !is_among(tokens.before(index), TYPE_WORDS);
    let has_own_abs = tokens.all().any(|index| tokens.at(index) == "abs" && !is_call(index));
    for index in tokens.all() {
        let renamed = match tokens.at(index) {
            "_Bool" => "bool",
            // In C++ it would take a float too.
            "abs" if !has_own_abs => "__builtin_abs",
            "restrict" => "__restrict",
            "bool" if has_own_bool => "bool_",
            "true" if has_own_true => "true_",
            "false" if has_own_true => "false_",
            word => RENAMED.split(' ').find(|renamed| renamed.strip_suffix('_') == Some(word)).unwrap_or(word),
        };
        tokens.rename(index, renamed);
        if renamed.starts_with('\'') && tokens.mentions(index.saturating_sub(2)..index, "sizeof") {
            // In C a letter is an int.
            tokens.add_before(index, "+");
        }
    }
}

/// C++ may not jump past `int x = 1;` to a label, but may past `int x; x = 1;`.
pub fn split_declarations(tokens: &mut Tokens, body: usize) {
    let inside = tokens.inside(body);
    if !inside.clone().any(|index| is_among(tokens.at(index), "case goto")) {
        return;
    }
    for start in inside.clone() {
        let semicolon =
            is_among(tokens.before(start), "{ } ; :").then(|| tokens.find(start..inside.end, ";")).flatten();
        let Some(statement) = semicolon.map(|end| start..end) else { continue };
        let is_plain = !statement.clone().any(|index| is_among(tokens.at(index), "const static {"));
        let declared = variables(tokens, statement, false);
        let Some(first) = declared.first().filter(|_| is_plain) else { continue };
        let base = tokens.code((start..first.name).take_while(|&index| tokens.at(index) != "*"));
        for variable in &declared {
            if variable.tokens.start > start {
                tokens.replace(variable.tokens.start - 1, &format!("; {base} "));
            }
            if tokens.at(variable.name + 1) == "=" {
                tokens.add_after(variable.name, &format!("; {}", tokens.at(variable.name)));
            }
        }
    }
}

/// A parameter such as `int board[n][n]`, where `n` is another.
pub struct SizedParameter {
    pub name: usize,
    /// What the body needs before it can use the name.
    pub declaration: String,
    /// The code that hands it to the recorder.
    pub value: String,
}

/// C++ has no such parameters, so each becomes a pointer.
pub fn rewrite_sized_parameters(tokens: &mut Tokens, open: usize) -> Vec<SizedParameter> {
    let (all, mut sized) = (parameters(tokens, open), Vec::new());
    for Declarator { name, dimensions, tokens: own } in &all {
        let is_variable = |&open: &usize| all.iter().any(|it| tokens.mentions(tokens.inside(open), tokens.at(it.name)));
        if !dimensions.iter().any(is_variable) {
            continue;
        }
        let (word, item) = (tokens.code([*name]), tokens.code(own.start..*name));
        let sizes: Vec<String> = dimensions.iter().map(|&open| tokens.code(tokens.inside(open))).collect();
        let inner: String = sizes[1..].iter().map(|size| format!("[{size}]")).collect();
        let value = match &sizes[..] {
            [length] => format!("grundy::row({word}, {length})"),
            [rows, columns] => {
                format!("grundy::table(&{word}[0][0], {}, {columns})", if rows.is_empty() { columns } else { rows })
            }
            _ => "grundy::unknown()".into(),
        };
        own.clone().for_each(|index| tokens.replace(index, ""));
        tokens.add_before(own.start, &format!("const void* grundy_{word}"));
        let declaration =
            format!(" typedef {item} (*grundy_type_{word}){inner}; auto {word} = (grundy_type_{word}) grundy_{word};");
        sized.push(SizedParameter { name: *name, declaration, value });
    }
    sized
}
