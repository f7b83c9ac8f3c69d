mod spec;
pub(crate) struct Collision2d;
impl crate::catalogue::Widget for Collision2d {
    fn spec(&self) -> &crate::spec::Spec {
        &spec::SPEC
    }
    fn measure(&self, values: &[f64]) -> Vec<f64> {
        spec::measure(values)
    }
}
