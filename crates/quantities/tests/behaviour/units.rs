//! The sizes of units.

use carom_quantities::Quantity;

macro_rules! sizes {
    ($($name:ident: $one:literal = $other:literal;)*) => {$(
        #[test]
        fn $name() {
            let [one, other] = [$one, $other].map(|text| Quantity::read(text, '.', None).unwrap());
            let value = one.unit.convert(one.value, &other.unit).expect("they are of one kind");
            assert!((value / other.value - 1.0).abs() < 1e-5, "{value}");
        }
    )*};
}

sizes! {
    food_calorie: "1 Cal" = "1 kCal";
    torr: "760000 mtorr" = "1 atm";
    mercury: "1 in Hg" = "25.4 mmHg";
    btu: "1 BTU/h" = "0.293071 W";
    gallon: "1 gal" = "231 in^3";
    cc: "1 cc" = "1 mL";
    horsepower: "1 hp" = "550 ft lbf/s";
    gauss: "10 kG" = "1 T";
    ppm: "10000 ppm" = "1%";
    lux: "1 lx" = "1 cd sr/m^2";
    curie: "1 mCi" = "37 MBq";
    dalton: "1 kDa" = "1000 u";
    elementary_charge: "2 e" = "3.204353e-19 C";
    megayear: "1000 Myr" = "1 Gyr";
    kilohm: "1000 kilohms" = "1 megohm";
    foot_pound: "1 ft-lb" = "1.355818 N m";
    slug: "1 slug ft/s^2" = "1 lbf";
    erg: "1 erg" = "1 dyn cm";
    knot: "1 knot" = "1 nmi/h";
    acre: "1 acre" = "4840 sq yd";
    ounce: "16 oz" = "1 lb";
    kip: "1 ksi" = "1 kip/in^2";
    arcsecond: "60 arcsec" = "1 arcmin";
    poise: "1 cP" = "1 mPa s";
    cubic_words: "1 cubic metre" = "1000 litres";
    light_year: "1 light-year" = "1 c yr";
    electron_volt: "1 electron volt" = "1 eV";
    rem: "100 mrem" = "1 mSv";
}
