//! The variables in reach, and a record of all that the text does with their names.

use super::*;

/// A variable. The ids below [`Scope::names`] are those of words, and each stands for whatever has
/// that name outside the function that mentions it.
pub type Id = usize;

#[derive(Clone, Copy, Default)]
pub struct Variable {
    pub name: Id,
    pub value: Value,
    pub place: Cell,
    /// How many lists deep its value is. Below that lie only numbers.
    pub depth: u8,
    /// When its name first passes to another variable.
    pub renewal: Option<doubts::Change>,
    pub is_reference: bool,
    pub declaration: Span,
    pub block: usize,
    /// The function that declares it, which need not be the one that assigns it.
    pub home: usize,
    pub commented: bool,
    /// The variable of the same name that it hides.
    pub hidden: Id,
}

/// What the text makes of a name.
#[derive(Clone, Copy, Default)]
pub struct Meaning {
    /// It is a variable, a function or a field somewhere.
    pub is_defined: bool,
    /// What the function of this name returns, or 0 if the text has none.
    pub result: Cell,
    /// Its latest variable in code and in comments, or 0.
    latest: [Id; 2],
}

#[derive(Clone, Copy)]
pub struct Block {
    pub run: Run,
    /// Its end is `usize::MAX` while it is open.
    pub span: Span,
    pub parent: usize,
    pub function: usize,
}

/// When a block's code runs.
#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Run {
    Maybe,
    Repeatedly,
    Anytime,
}

#[derive(Clone, Copy)]
pub struct Mention {
    pub id: Id,
    pub cell: Cell,
    pub at: usize,
    pub block: usize,
    pub act: Act,
}

#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Act {
    Reads,
    /// Gives a new value to whatever has the name outside this function.
    Assigns,
    /// The cell is whatever has the name there.
    Names,
    /// The cell is a field, which may be declared as a variable of that name.
    Field,
    /// Passes a list to a function that the vocabulary knows.
    Lends,
    /// Passes it to any other, which may do anything with it unless the text defines it.
    Loses,
    /// Passes a variable or an item, which the function may take by reference.
    Refers,
    /// With the cell of the result.
    Calls,
    Changes,
    ChangesAll,
}

/// How an assignment relates to a variable that has the name already.
#[derive(Clone, Copy, Default, PartialEq, Eq)]
pub enum Binding {
    #[default]
    Assigns,
    /// Makes a new one, unless that is of the same function: Python's `=`, and `var`.
    Localizes,
    Declares,
    /// Declares a reference, as for the parameters of a macro or a constructor.
    Refers,
}

#[derive(Default)]
pub struct Scope {
    pub names: usize,
    pub variables: Vec<Variable>,
    pub blocks: Vec<Block>,
    pub mentions: Vec<Mention>,
    pub block: usize,
    pub commented: bool,
    pub meanings: Vec<Meaning>,
}

impl Scope {
    pub fn new(names: usize) -> Self {
        let span = Span { start: 0, end: usize::MAX };
        let blocks = vec![Block { run: Run::Maybe, span, parent: 0, function: 0 }];
        let (variables, meanings) = (Vec::with_capacity(names), vec![Meaning::default(); names]);
        Self { names, variables, blocks, meanings, ..Self::default() }
    }

    pub fn enter(&mut self, run: Run, start: usize) {
        let (parent, span) = (self.block, Span { start, end: usize::MAX });
        let function = if run == Run::Anytime { self.blocks.len() } else { self.function() };
        self.block = self.blocks.len();
        self.blocks.push(Block { run, span, parent, function });
    }

    /// Ends the blocks that were entered since `outer` was the innermost.
    pub fn leave(&mut self, outer: usize, end: usize) {
        while self.block > outer {
            self.blocks[self.block].span.end = end;
            self.block = self.blocks[self.block].parent;
        }
    }

    pub fn function(&self) -> usize {
        self.blocks[self.block].function
    }

    pub fn variable(&self, id: Id) -> Option<&Variable> {
        self.variables.get(id.checked_sub(self.names)?)
    }

    /// The latest variable of this name, or else the name. Only a comment sees those of comments.
    pub fn find(&mut self, word: Word) -> Id {
        let name = word.id as Id;
        let mut found = name;
        for side in 0..=usize::from(self.commented) {
            while let Some(latest) = self.variable(self.meanings[name].latest[side])
                && self.blocks[latest.block].span.end != usize::MAX
            {
                self.meanings[name].latest[side] = latest.hidden;
            }
            found = found.max(self.meanings[name].latest[side]);
        }
        found
    }

    /// Whether the variable is one of the function that is being read.
    pub fn is_own(&self, id: Id) -> bool {
        self.variable(id).is_some_and(|it| self.blocks[it.block].function == self.function())
    }

    /// Whether the variable is set by the code that declares it, and not by a function in there.
    pub fn is_at_home(&self, variable: &Variable) -> bool {
        variable.home == self.blocks[variable.block].function
    }

    /// When code at `at` in a block may run, in the life of what is born at an offset.
    pub fn period(&self, mut index: usize, at: usize, born: usize) -> Span {
        let mut period = Span { start: at, end: at };
        while let block = self.blocks[index]
            && index > 0
            && (block.span.start > born || born == 0)
        {
            (period, index) = match block.run {
                Run::Anytime => return Span { start: 0, end: usize::MAX },
                Run::Repeatedly => (block.span, block.parent),
                Run::Maybe => (period, block.parent),
            };
        }
        period
    }

    /// Code in a comment does nothing to the variables outside comments.
    pub fn note(&mut self, id: Id, cell: Cell, at: usize, act: Act) {
        let is_afar = act == Act::Assigns && self.function() > 0;
        let is_about_name = is_afar || matches!(act, Act::Reads | Act::Calls | Act::ChangesAll);
        if (cell > 0 || is_about_name) && (!self.commented || id == 0 || id >= self.names) {
            self.mentions.push(Mention { id, cell, at, block: self.block, act });
        }
    }

    pub fn define(&mut self, word: Word, variable: Variable, is_new: bool) {
        let (name, id, old) = (word.id as Id, self.names + self.variables.len(), self.find(word));
        let (commented, old) = (self.commented, self.variable(old));
        let home = if is_new { self.function() } else { old.map_or(0, |it| it.home) };
        let hidden = replace(&mut self.meanings[name].latest[usize::from(commented)], id);
        self.meanings[name].is_defined = true;
        self.variables.push(Variable { name, home, commented, hidden, ..variable });
    }
}
