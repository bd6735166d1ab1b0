//! Which expressions may be the same list, found by Steensgaard's unification.
//!
//! A cell stands for some variables or lists, and its content for all that they hold. A copy of a
//! table is a new cell with the table's content, so sorting the copy leaves the table alone.

use std::cell::RefCell;

/// Cell 0 holds nothing, as a number does. The next ones are those of the words, by their ids.
pub type Cell = usize;

#[derive(Clone, Copy, Default)]
struct Node {
    /// The cell that it has been joined to, or 0.
    elder: Cell,
    content: Cell,
    /// The offset at which the first of its lists is made.
    born: usize,
}

#[derive(Default)]
pub struct Cells(RefCell<Vec<Node>>);

impl Cells {
    /// With room for a variable of each name and a little more, since growing doubles the memory.
    pub fn new(names: usize) -> Self {
        let mut nodes = Vec::with_capacity(names * 9 / 4);
        nodes.resize(names, Node::default());
        Self(nodes.into())
    }

    pub fn holding(&self, content: Cell, born: usize) -> Cell {
        self.0.borrow_mut().push(Node { elder: 0, content, born });
        self.0.borrow().len() - 1
    }

    pub fn content(&self, cell: Cell) -> Cell {
        let (head, born) = self.head(cell);
        if cell > 0 && self.0.borrow()[head].content == 0 {
            self.0.borrow_mut()[head].content = self.holding(0, born);
        }
        self.0.borrow()[head].content
    }

    /// One cell for the items of all these lists.
    pub fn contents(&self, cells: impl IntoIterator<Item = Cell>) -> Cell {
        self.join(cells.into_iter().map(|it| self.content(it)))
    }

    /// The heads of a cell, of its content, and so on.
    pub fn downwards(&self, cell: Cell) -> impl Iterator<Item = (Cell, usize)> {
        let below = |head: Cell| Some(self.0.borrow()[head].content).filter(|&it| it > 0);
        std::iter::successors(Some(self.head(cell)), move |it| Some(self.head(below(it.0)?)))
    }

    /// Makes a cell its own content, for where it is unknown how deep a name has reached.
    pub fn flatten(&self, cell: Cell) -> Cell {
        self.join([cell, self.content(cell)])
    }

    /// The cell that stands for all that are joined to this one, and when the first is born.
    fn head(&self, mut cell: Cell) -> (Cell, usize) {
        let mut nodes = self.0.borrow_mut();
        while let elder @ 1.. = nodes[cell].elder {
            let next = Some(nodes[elder].elder).filter(|&it| it > 0).unwrap_or(elder);
            (nodes[cell].elder, cell) = (next, next);
        }
        (cell, nodes[cell].born)
    }

    pub fn join(&self, cells: impl IntoIterator<Item = Cell>) -> Cell {
        cells.into_iter().fold(0, |all, cell| {
            let mut pair = [all, cell].map(|it| self.head(it).0);
            while let (elder @ 1.., younger) = (pair[0].min(pair[1]), pair[0].max(pair[1]))
                && elder != younger
            {
                let [old, young] = [elder, younger].map(|it| self.0.borrow()[it]);
                let (content, born) = (old.content.max(young.content), old.born.min(young.born));
                self.0.borrow_mut()[elder] = Node { content, born, ..old };
                self.0.borrow_mut()[younger].elder = elder;
                pair = [old.content, young.content].map(|it| self.head(it).0);
            }
            all.max(cell)
        })
    }
}
