#include "core/io/sheets/colours.h"

#include <QHash>
#include <QRegularExpression>

#include <algorithm>
#include <array>
#include <cmath>
#include <optional>

namespace sudoku::io {

namespace {

/// Colours that differ by less than this share of black to white look the same.
constexpr double sameColour = 0.025;
/// Up to this difference, as with white on pale grey, it depends on the screen.
constexpr double faintColour = 0.09;
/// The brightness of an estimate may be off by this much.
constexpr double errorOfEstimate = 0.2;

/// The named colours of CSS, and the system's colours of a page and its text.
constexpr auto namedColours =
    "aliceblue#f0f8ff antiquewhite#faebd7 aqua#0ff aquamarine#7fffd4 azure#f0ffff beige#f5f5dc "
    "bisque#ffe4c4 black#000 blanchedalmond#ffebcd blue#00f blueviolet#8a2be2 brown#a52a2a burlywood#deb887 "
    "cadetblue#5f9ea0 canvas#fff canvastext#000 chartreuse#7fff00 chocolate#d2691e coral#ff7f50 "
    "cornflowerblue#6495ed cornsilk#fff8dc crimson#dc143c cyan#0ff darkblue#00008b darkcyan#008b8b "
    "darkgoldenrod#b8860b darkgray#a9a9a9 darkgreen#006400 darkgrey#a9a9a9 darkkhaki#bdb76b "
    "darkmagenta#8b008b darkolivegreen#556b2f darkorange#ff8c00 darkorchid#9932cc darkred#8b0000 "
    "darksalmon#e9967a darkseagreen#8fbc8f darkslateblue#483d8b darkslategray#2f4f4f darkslategrey#2f4f4f "
    "darkturquoise#00ced1 darkviolet#9400d3 deeppink#ff1493 deepskyblue#00bfff dimgray#696969 "
    "dimgrey#696969 dodgerblue#1e90ff field#fff fieldtext#000 firebrick#b22222 floralwhite#fffaf0 "
    "forestgreen#228b22 fuchsia#f0f gainsboro#dcdcdc ghostwhite#f8f8ff gold#ffd700 goldenrod#daa520 "
    "gray#808080 green#008000 greenyellow#adff2f grey#808080 honeydew#f0fff0 hotpink#ff69b4 "
    "indianred#cd5c5c indigo#4b0082 ivory#fffff0 khaki#f0e68c lavender#e6e6fa lavenderblush#fff0f5 "
    "lawngreen#7cfc00 lemonchiffon#fffacd lightblue#add8e6 lightcoral#f08080 lightcyan#e0ffff "
    "lightgoldenrodyellow#fafad2 lightgray#d3d3d3 lightgreen#90ee90 lightgrey#d3d3d3 lightpink#ffb6c1 "
    "lightsalmon#ffa07a lightseagreen#20b2aa lightskyblue#87cefa lightslategray#789 lightslategrey#789 "
    "lightsteelblue#b0c4de lightyellow#ffffe0 lime#0f0 limegreen#32cd32 linen#faf0e6 magenta#f0f "
    "maroon#800000 mediumaquamarine#66cdaa mediumblue#0000cd mediumorchid#ba55d3 mediumpurple#9370db "
    "mediumseagreen#3cb371 mediumslateblue#7b68ee mediumspringgreen#00fa9a mediumturquoise#48d1cc "
    "mediumvioletred#c71585 midnightblue#191970 mintcream#f5fffa mistyrose#ffe4e1 moccasin#ffe4b5 "
    "navajowhite#ffdead navy#000080 oldlace#fdf5e6 olive#808000 olivedrab#6b8e23 orange#ffa500 "
    "orangered#ff4500 orchid#da70d6 palegoldenrod#eee8aa palegreen#98fb98 paleturquoise#afeeee "
    "palevioletred#db7093 papayawhip#ffefd5 peachpuff#ffdab9 peru#cd853f pink#ffc0cb plum#dda0dd "
    "powderblue#b0e0e6 purple#800080 rebeccapurple#639 red#f00 rosybrown#bc8f8f royalblue#4169e1 "
    "saddlebrown#8b4513 salmon#fa8072 sandybrown#f4a460 seagreen#2e8b57 seashell#fff5ee sienna#a0522d "
    "silver#c0c0c0 skyblue#87ceeb slateblue#6a5acd slategray#708090 slategrey#708090 snow#fffafa "
    "springgreen#00ff7f steelblue#4682b4 tan#d2b48c teal#008080 thistle#d8bfd8 tomato#ff6347 "
    "transparent#0000 turquoise#40e0d0 violet#ee82ee wheat#f5deb3 white#fff whitesmoke#f5f5f5 window#fff "
    "windowtext#000 yellow#ff0 yellowgreen#9acd32";

struct Colour {
    std::array<double, 3> rgb{}; ///< each from 0 to 1
    double opacity = 1;
    bool isEstimate = false; ///< only its brightness is known, and only roughly
};

/// Reads a colour such as "rgb(0, 0, 0)", "hsl(0 0% 100% / 0.5)" or "oklch(1 0 0)".
std::optional<Colour> colourOfFunction(const QString& text)
{
    static const QRegularExpression call(
        R"(^(?|(rgb|hsl)a?\(|((?:ok)?l)(?:ab|ch)\(|(color)\((?:srgb|display-p3) )((?:[-+\d\s.,/%e]|deg|none)+)\)$)");
    static const QRegularExpression number(R"(([\d.]+(?:e-\d+)?|none)(%?))");
    const QRegularExpressionMatch found = call.match(text);
    if (!found.hasMatch())
        return std::nullopt;
    const QString space = found.captured(1);
    const double scale = space == u"rgb" ? 255 : (space == u"hsl" || space == u"l" ? 100 : 1);
    const std::array<double, 4> scales{space == u"hsl" ? 360 : scale, scale, scale, 1};
    std::array<double, 4> parts{0, 0, 0, 1};
    auto numbers = number.globalMatch(found.captured(2));
    for (std::size_t at = 0; at < parts.size() && numbers.hasNext(); ++at) {
        const QRegularExpressionMatch match = numbers.next();
        parts[at] = std::min(1.0, match.capturedView(1).toDouble()
                                      / (match.capturedLength(2) > 0 ? 100 : scales[at]));
    }
    if (space == u"rgb" || space == u"color")
        return Colour{{parts[0], parts[1], parts[2]}, parts[3]};
    // This is the formula that CSS gives for hue, saturation and lightness.
    const auto channel = [&](int offset) {
        const double turn = std::fmod(offset + 12 * parts[0], 12);
        return parts[2]
               - parts[1] * std::min(parts[2], 1 - parts[2])
                     * std::clamp(std::min(turn - 3, 9 - turn), -1.0, 1.0);
    };
    if (space == u"hsl")
        return Colour{{channel(0), channel(8), channel(4)}, parts[3]};
    // The others start with their lightness, and a grey of that lightness stands in for them.
    const double grey = space == u"l" ? parts[0] : std::pow(parts[0], 1.36);
    return Colour{{grey, grey, grey}, parts[3], true};
}

std::optional<Colour> plainColourOf(const QString& text)
{
    static const auto named = [] {
        QHash<QString, QString> hexOfName;
        for (const QString& entry : QString(namedColours).split(' '))
            hexOfName.insert(entry.section('#', 0, 0), entry.sliced(entry.indexOf('#')));
        return hexOfName;
    }();
    const QString hex = named.value(text, text);
    if (!hex.startsWith('#') || hex.contains(' '))
        return text.endsWith(')') ? colourOfFunction(text) : std::nullopt;
    const int width = hex.size() > 5 ? 2 : 1;
    std::array<double, 4> parts{0, 0, 0, 1};
    for (int at = 0; at < 4 && (at + 1) * width < hex.size(); ++at)
        parts[at] =
            QStringView(hex).sliced(1 + at * width, width).toInt(nullptr, 16) / (width == 2 ? 255.0 : 15.0);
    return Colour{{parts[0], parts[1], parts[2]}, parts[3]};
}

/// A gradient or a mixture is estimated as the mean of the colours that it names. Any other function but a
/// picture's may give white. Returns nothing for a picture or a pattern.
std::optional<Colour> colourOfFill(const QString& fill)
{
    static const QRegularExpression part(
        R"(url\([^)]*|(?:rgba?|hsla?|(?:ok)?l(?:ab|ch)|color)\([^()]*\)|#?\w+)");
    if (const std::optional<Colour> plain = plainColourOf(fill))
        return plain;
    Colour mean{.opacity = 0, .isEstimate = true};
    int count = 0;
    for (const QRegularExpressionMatch& found : part.globalMatch(fill)) {
        const std::optional<Colour> one = plainColourOf(found.captured());
        if (!one)
            continue;
        ++count;
        mean.opacity += one->opacity;
        for (int at = 0; at < 3 && one->opacity > 0; ++at)
            mean.rgb[at] = std::lerp(mean.rgb[at], one->rgb[at], one->opacity / mean.opacity);
    }
    if (count > 0)
        return Colour{mean.rgb, mean.opacity / count, true};
    return fill.contains('(') && !fill.contains(u"url(") ? std::optional(Colour{{1, 1, 1}, 1, true})
                                                         : std::nullopt;
}

} // namespace

QString blended(const QString& top, const QString& under)
{
    const std::optional<Colour> above = colourOfFill(top);
    if (!above || above->opacity == 1)
        return top;
    const std::optional<Colour> below = colourOfFill(under);
    // A picture still shows through all but a nearly opaque colour.
    if (!below)
        return above->opacity > 0.8 ? "about " + top : under;
    const auto mixed = [&](int at) {
        return qRound(255 * std::lerp(below->rgb[at], above->rgb[at], above->opacity));
    };
    const QString hex = QString::asprintf("#%02x%02x%02x", mixed(0), mixed(1), mixed(2));
    return above->isEstimate || below->isEstimate ? "about " + hex : hex;
}

Sight sightOf(const QString& ink, const QString& fill)
{
    const std::optional<Colour> text = plainColourOf(ink);
    if (ink == fill || (text && text->opacity == 0))
        return Sight::Hidden;
    // A function that is not followed may give any colour. A mere word is no colour, and hides nothing.
    if (!text)
        return ink.contains('(') ? Sight::Unsure : Sight::Shown;
    const std::optional<Colour> ground = colourOfFill(fill);
    if (!ground)
        return Sight::Shown;
    // The eye is most sensitive to green, and least to blue.
    const auto gap = [&](int at) {
        return std::array{0.3, 0.6, 0.1}[at] * (text->rgb[at] - ground->rgb[at]) * text->opacity;
    };
    if (text->isEstimate || ground->isEstimate)
        return std::abs(gap(0) + gap(1) + gap(2)) < errorOfEstimate ? Sight::Unsure : Sight::Shown;
    const double difference = std::abs(gap(0)) + std::abs(gap(1)) + std::abs(gap(2));
    return difference < sameColour ? Sight::Hidden
                                   : (difference < faintColour ? Sight::Unsure : Sight::Shown);
}

} // namespace sudoku::io
