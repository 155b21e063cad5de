use crate::Refused;

/// Unlimited undo and redo over steps of type `S`.
#[derive(Debug, Clone)]
pub struct History<S> {
    steps: Vec<S>,
    done: usize,
}

impl<S> Default for History<S> {
    fn default() -> Self {
        Self { steps: Vec::new(), done: 0 }
    }
}

impl<S> History<S> {
    pub fn push(&mut self, step: S) {
        self.steps.truncate(self.done);
        self.steps.push(step);
        self.done += 1;
    }

    /// The newest step that has not been undone.
    pub fn last(&self) -> Option<&S> {
        self.steps[..self.done].last()
    }

    pub fn can_undo(&self) -> bool {
        self.done > 0
    }

    pub fn can_redo(&self) -> bool {
        self.done < self.steps.len()
    }

    /// Returns the step to take back.
    pub fn undo(&mut self) -> Result<&S, Refused> {
        self.done = self.done.checked_sub(1).ok_or(Refused)?;
        Ok(&self.steps[self.done])
    }

    /// Returns the step to take again.
    pub fn redo(&mut self) -> Result<&S, Refused> {
        let step = self.steps.get(self.done).ok_or(Refused)?;
        self.done += 1;
        Ok(step)
    }
}
