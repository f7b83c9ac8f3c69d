//! The values that a whole course shares, such as `g`.

use std::sync::Arc;

use crate::scope::Scope;
use crate::{Error, Given, Quantity, given};

/// Named values that every formula can use, unless it has a given of the same name.
#[derive(Clone, Debug, Default)]
pub struct Constants(Arc<Vec<(String, Quantity)>>);

impl Constants {
    /// Adds one. Its `value` is a number with its unit, or a formula of those added before.
    pub fn add<'a>(&mut self, name: &'a str, value: &'a str) -> Result<(), Error<'a>> {
        let mut scope = Scope::new(None).with(self);
        given::check_name(name, &scope)?;
        let given = given::read_value(name, value.trim(), &mut scope, 2)?;
        let number = if given.is_worked_out() {
            given.unit.count(given.formula.evaluate(&[]))
        } else {
            given.span.min
        };
        if given.varies() || !number.is_finite() {
            let message = format!("the constant `{name}` must have one finite value");
            return Err(Error::new(value, message, "write it like `9.81 m/s^2`"));
        }
        let quantity = Quantity { value: number, unit: given.unit };
        Arc::make_mut(&mut self.0).push((name.to_owned(), quantity));
        Ok(())
    }

    /// The constant as a given that never changes, for showing it as one.
    #[doc(hidden)]
    pub fn given(&self, name: &str) -> Option<Given> {
        self.get(name)
            .map(|it| Given { at: Some(it.value), ..Given::fixed(name, it.value, it.unit.clone()) })
    }

    pub(crate) fn get(&self, name: &str) -> Option<&Quantity> {
        self.0.iter().find(|it| it.0 == name).map(|it| &it.1)
    }

    pub(crate) fn names(&self) -> impl Iterator<Item = &str> {
        self.0.iter().map(|it| it.0.as_str())
    }
}
