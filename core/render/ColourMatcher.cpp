#include "core/render/ColourMatcher.h"

#include <algorithm>
#include <cmath>
#include <numbers>

namespace raptor {
namespace {

using Look = ColourMatcher::Look;

double squared(double value) {
    return value * value;
}

Look lookOf(Colour colour) {
    const auto linear = [](int channel) {
        const double value = (channel & 63) / 63.0;
        return value <= 0.04045 ? value / 12.92 : std::pow((value + 0.055) / 1.055, 2.4);
    };
    const auto felt = [](double light) { return light > 0.008856 ? std::cbrt(light) : 7.787 * light + 16.0 / 116; };
    const double red = linear(colour.red);
    const double green = linear(colour.green);
    const double blue = linear(colour.blue);
    const double x = felt((0.4124 * red + 0.3576 * green + 0.1805 * blue) / 0.9505);
    const double y = felt(0.2126 * red + 0.7152 * green + 0.0722 * blue);
    const double z = felt((0.0193 * red + 0.1192 * green + 0.9505 * blue) / 1.089);
    return {116 * y - 16, 500 * (x - y), 200 * (y - z), std::hypot(500 * (x - y), 200 * (y - z))};
}

/// From 0 for grey towards 1.
double vividness(double chroma) {
    const double power = squared(squared(chroma) * chroma) * chroma;
    return std::sqrt(power / (power + 6103515625.0));
}

double lightnessTerm(const Look& one, const Look& other) {
    const double offMiddle = squared((one.lightness + other.lightness) / 2 - 50);
    return squared((one.lightness - other.lightness) / (1 + 0.015 * offMiddle / std::sqrt(20 + offMiddle)));
}

/// With lightnessTerm(), the square of the CIEDE2000 difference.
double tintTerm(const Look& one, const Look& other) {
    constexpr double degree = std::numbers::pi / 180;
    constexpr double turn = 360 * degree;
    const double stretch = 1.5 - vividness((one.chroma + other.chroma) / 2) / 2;
    const double chroma1 = std::sqrt(squared(one.a * stretch) + squared(one.b));
    const double chroma2 = std::sqrt(squared(other.a * stretch) + squared(other.b));
    const double chroma = (chroma1 + chroma2) / 2;
    const double hue1 = std::atan2(one.b, one.a * stretch);
    const double hueStep = std::remainder(std::atan2(other.b, other.a * stretch) - hue1, turn);
    const double hue = std::fmod(hue1 + hueStep / 2 + turn, turn);
    const double hueWeight = 1 - 0.17 * std::cos(hue - 30 * degree) + 0.24 * std::cos(2 * hue) +
                             0.32 * std::cos(3 * hue + 6 * degree) - 0.2 * std::cos(4 * hue - 63 * degree);
    const double inChroma = (chroma2 - chroma1) / (1 + 0.045 * chroma);
    const double inHue = 2 * std::sqrt(chroma1 * chroma2) * std::sin(hueStep / 2) / (1 + 0.015 * chroma * hueWeight);
    const double blueTwist = 2 * vividness(chroma) * std::sin(60 * degree * std::exp(-squared(hue / degree / 25 - 11)));
    return squared(inChroma) + squared(inHue) - blueTwist * inChroma * inHue;
}

/// Never above tintTerm(), and far cheaper. Only among blues does the twist take much away.
double leastTintTerm(const Look& one, const Look& other) {
    const double share = one.b >= 0 && other.b >= 0 ? 0.99 : 0.13;
    return share * (squared(one.a - other.a) + squared(one.b - other.b)) /
           squared(1 + 0.034 * (one.chroma + other.chroma));
}

} // namespace

ColourMatcher::ColourMatcher(const Palette& palette, int first, int last) : first_(first), answers_(1 << 18) {
    for (int index = first; index <= last; ++index) {
        looks_.push_back(lookOf(palette[index]));
    }
}

std::uint8_t ColourMatcher::nearest(std::uint32_t rgb) {
    const auto channel = [rgb](int shift) { return static_cast<std::uint8_t>(rgb >> shift & 63); };
    const Colour colour{channel(18), channel(10), channel(2)};
    std::uint8_t& answer = answers_[colour.red << 12 | colour.green << 6 | colour.blue];
    if (answer == 0) {
        answer = search(lookOf(colour));
    }
    return answer;
}

std::uint8_t ColourMatcher::search(const Look& wanted) {
    // Neighbouring pixels are alike, so the last answer rules out most colours early.
    std::pair best{lightnessTerm(wanted, looks_[previous_]) + tintTerm(wanted, looks_[previous_]), previous_};
    for (int index = 0; index < countOf(looks_); ++index) {
        const Look& look = looks_[index];
        if (const double part = lightnessTerm(wanted, look); part + leastTintTerm(wanted, look) <= best.first) {
            best = std::min(best, {part + tintTerm(wanted, look), index});
        }
    }
    previous_ = best.second;
    return static_cast<std::uint8_t>(first_ + best.second);
}

} // namespace raptor
