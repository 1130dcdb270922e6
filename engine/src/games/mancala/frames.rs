//! Animating seeds, for every mancala game.

use crate::Scene;
use crate::scene::{Content, Mark};

/// Builds a move's frames by carrying seeds from site to site of its first scene.
pub struct Frames {
    next: Scene,
    done: Vec<Scene>,
}

impl Frames {
    pub fn new(before: Scene) -> Self {
        Self {
            next: before,
            done: Vec::new(),
        }
    }

    pub fn seeds(&self, name: &str) -> u16 {
        match self.next.site(name).map(|site| site.content) {
            Some(Content::Seeds(seeds)) => seeds,
            _ => 0,
        }
    }

    /// Lifts every seed of `from`, drops one in each site of `path` in turn, and ends the frame.
    /// Returns where the last one fell.
    pub fn sow(&mut self, from: &str, path: impl Iterator<Item = String>) -> String {
        let lifted = self.seeds(from);
        self.set(from, 0);
        let mut last = from.to_owned();
        for to in path.take(lifted.into()) {
            self.set(&to, self.seeds(&to) + 1);
            self.next.travel(from, &to);
            last = to;
        }
        self.end_frame();
        last
    }

    /// Carries a pit's seeds to a store, within the present frame.
    pub fn capture(&mut self, from: &str, store: &str) {
        let taken = self.seeds(from);
        if taken > 0 {
            self.set(from, 0);
            self.set(store, self.seeds(store) + taken);
            self.next.mark(from, Mark::Captured);
            (0..taken).for_each(|_| self.next.travel(from, store));
        }
    }

    /// Skips to a later scene, where showing every step would take too long.
    pub fn jump_to(&mut self, scene: Scene) {
        self.done.push(scene.clone());
        self.next = scene;
    }

    /// Finishes the current frame, unless nothing moved in it.
    pub fn end_frame(&mut self) {
        if !self.next.travels.is_empty() {
            self.done.push(self.next.clone());
            self.next.travels.clear();
        }
    }

    pub fn finish(mut self) -> Vec<Scene> {
        self.end_frame();
        self.done
    }

    fn set(&mut self, name: &str, seeds: u16) {
        if let Some(site) = self.next.sites.iter_mut().find(|site| site.name == name) {
            site.content = Content::Seeds(seeds);
        }
    }
}
