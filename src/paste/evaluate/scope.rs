//! The variables in reach, and a record of all that the text does with their names.

use super::value::Value;
use crate::paste::scan::{Span, Word};

/// A variable. The ids below [`Scope::names`] are those of words, and each stands for whatever has
/// that name outside the function that mentions it.
pub type Id = usize;

pub struct Variable {
    pub name: Id,
    pub value: Value,
    pub depth: u8,
    pub declaration: Span,
    pub block: usize,
    /// The function that declares it, which need not be the one that assigns it.
    pub home: usize,
    pub commented: bool,
    /// The variable of the same name that it hides.
    hidden: Id,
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
    pub at: usize,
    pub block: usize,
    pub act: Act,
}

#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Act {
    Reads,
    /// Gives the name a new value, as the text does for its next case.
    Renews,
    /// Gives the name a new value that is made from the old one, or does so in other braces.
    Replaces,
    /// Stands in a statement, here numbered, that may give its rows to the other names there.
    Shares(usize),
    /// Passes it to a function, which the vocabulary may know to be harmless.
    Lends {
        callee: u32,
        is_known: bool,
    },
    Calls,
    Defines,
    /// Anything else.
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
}

#[derive(Default)]
pub struct Scope {
    pub names: usize,
    pub variables: Vec<Variable>,
    pub blocks: Vec<Block>,
    pub mentions: Vec<Mention>,
    pub block: usize,
    pub commented: bool,
    /// For each name, its latest variable in code and in comments, or 0.
    latest: Vec<[Id; 2]>,
}

impl Scope {
    pub fn new(names: usize) -> Self {
        let span = Span { start: 0, end: usize::MAX };
        let blocks = vec![Block { run: Run::Maybe, span, parent: 0, function: 0 }];
        let (variables, latest) = (Vec::with_capacity(names), vec![[0; 2]; names]);
        Self { names, variables, blocks, latest, ..Self::default() }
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

    fn function(&self) -> usize {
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
            while let Some(latest) = self.variable(self.latest[name][side])
                && self.blocks[latest.block].span.end != usize::MAX
            {
                self.latest[name][side] = latest.hidden;
            }
            found = found.max(self.latest[name][side]);
        }
        found
    }

    /// Whether the variable is one of the function that is being read.
    pub fn is_own(&self, id: Id) -> bool {
        self.variable(id).is_some_and(|it| self.blocks[it.block].function == self.function())
    }

    /// A function may run after the name has passed to another variable, so it acts on the name.
    pub fn target(&self, id: Id) -> Id {
        self.variable(id).filter(|_| !self.is_own(id)).map_or(id, |it| it.name)
    }

    /// Code in a comment does nothing to the variables outside comments.
    pub fn note(&mut self, id: Id, at: usize, act: Act) {
        if !self.commented || self.variable(id).is_some_and(|it| it.commented || act == Act::Reads)
        {
            self.mentions.push(Mention { id, at, block: self.block, act });
        }
    }

    pub fn define(&mut self, word: Word, value: Value, declaration: Span, is_new: bool) -> Id {
        let (name, old, block, commented) =
            (word.id as Id, self.find(word), self.block, self.commented);
        let home =
            if is_new { self.function() } else { self.variable(old).map_or(0, |it| it.home) };
        let id = self.names + self.variables.len();
        let hidden = std::mem::replace(&mut self.latest[name][usize::from(commented)], id);
        let variable = Variable {
            name,
            value,
            depth: word.depth,
            declaration,
            block,
            home,
            commented,
            hidden,
        };
        self.variables.push(variable);
        id
    }
}
