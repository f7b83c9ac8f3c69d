mod spec;
pub(crate) struct Collision1d;
impl crate::catalogue::Widget for Collision1d {
    fn spec(&self) -> &crate::spec::Spec {
        &spec::SPEC
    }
    fn measure(&self, values: &[f64]) -> Vec<f64> {
        spec::measure(values)
    }
}
