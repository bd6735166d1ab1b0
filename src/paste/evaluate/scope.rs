//! The variables in reach: a stack, threaded into hash chains so that a look-up takes no search.

use super::value::Value;

const CHAINS: usize = 1024;

/// Past this a name counts as unknown, which keeps time linear whatever the names are.
const LONGEST_SEARCH: usize = 256;

pub struct Variable {
    id: u64,
    pub value: Value,
    commented: bool,
    earlier_in_chain: Option<usize>,
}

pub struct Scope {
    variables: Vec<Variable>,
    latest_in_chain: Vec<Option<usize>>,
}

impl Scope {
    pub fn new() -> Self {
        Self { variables: Vec::new(), latest_in_chain: vec![None; CHAINS] }
    }

    pub fn define(&mut self, id: u64, value: Value, commented: bool) {
        let earlier_in_chain = self.latest_in_chain[chain(id)].replace(self.variables.len());
        self.variables.push(Variable { id, value, commented, earlier_in_chain });
    }

    /// The latest variable of this name, and its height. Only a comment sees those of comments.
    pub fn find(&mut self, id: u64, commented: bool) -> Option<(usize, &mut Variable)> {
        let earlier = |&index: &usize| self.variables[index].earlier_in_chain;
        let index = std::iter::successors(self.latest_in_chain[chain(id)], earlier)
            .take(LONGEST_SEARCH)
            .find(|&index| {
                let variable = &self.variables[index];
                variable.id == id && (commented || !variable.commented)
            })?;
        Some((index, &mut self.variables[index]))
    }

    pub fn height(&self) -> usize {
        self.variables.len()
    }

    /// Forgets the variables of a block that has ended.
    pub fn unwind(&mut self, height: usize) {
        while let Some(variable) = self.variables.get(height..).and_then(<[_]>::last) {
            self.latest_in_chain[chain(variable.id)] = variable.earlier_in_chain;
            self.variables.pop();
        }
    }
}

fn chain(id: u64) -> usize {
    id as usize % CHAINS
}
