mod spec;
pub(crate) struct VectorLab;
impl crate::catalogue::Widget for VectorLab {
    fn spec(&self) -> &crate::spec::Spec {
        &spec::SPEC
    }
    fn measure(&self, values: &[f64]) -> Vec<f64> {
        spec::measure(values)
    }
}
