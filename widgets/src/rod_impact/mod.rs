mod spec;
pub(crate) struct RodImpact;
impl crate::catalogue::Widget for RodImpact {
    fn spec(&self) -> &crate::spec::Spec {
        &spec::SPEC
    }
    fn measure(&self, values: &[f64]) -> Vec<f64> {
        spec::measure(values)
    }
}
