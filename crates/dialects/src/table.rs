//! Values by name. Each type of hash map costs the wasm kilobytes, so all tables share one, which the engine has too.

use rustc_hash::FxHashMap;

type Places = FxHashMap<String, u32>;

pub struct Table<T> {
    places: Places,
    values: Vec<T>,
}

pub type Set = Table<()>;

impl<T> Default for Table<T> {
    fn default() -> Self {
        Self { places: Places::default(), values: Vec::new() }
    }
}

impl<T> Table<T> {
    pub fn is_empty(&self) -> bool {
        self.values.is_empty()
    }

    pub fn has(&self, name: &str) -> bool {
        find(&self.places, name).is_some()
    }

    pub fn get(&self, name: &str) -> Option<&T> {
        self.values.get(find(&self.places, name)?)
    }

    pub fn insert(&mut self, name: &str, value: T) {
        match self.values.get_mut(find_or_add(&mut self.places, name)) {
            Some(earlier) => *earlier = value,
            None => self.values.push(value),
        }
    }

    pub fn get_or_insert_with(&mut self, name: &str, make: impl FnOnce() -> T) -> &mut T {
        let place = find_or_add(&mut self.places, name);
        if place == self.values.len() {
            self.values.push(make());
        }
        &mut self.values[place]
    }
}

impl Set {
    pub fn add(&mut self, name: &str) {
        self.insert(name, ());
    }
}

fn find(places: &Places, name: &str) -> Option<usize> {
    places.get(name).map(|&place| place as usize)
}

/// A new name gets the next place.
fn find_or_add(places: &mut Places, name: &str) -> usize {
    find(places, name).unwrap_or_else(|| {
        places.insert(name.to_owned(), places.len() as u32);
        places.len() - 1
    })
}
