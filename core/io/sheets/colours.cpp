#include "core/io/sheets/colours.h"

#include <QHash>
#include <QRegularExpression>

#include <algorithm>
#include <array>
#include <cmath>
#include <optional>

namespace sudoku::io {

namespace {

/// Red, green, blue and opacity, each from 0 to 1.
using Rgba = std::array<double, 4>;

/// Colours that differ by less than this share of black to white look the same.
constexpr double sameColour = 0.025;
/// Up to this difference, as with white on pale grey, it depends on the screen.
constexpr double faintColour = 0.09;

/// Reads a colour such as "rgb(0, 0, 0)" or "hsl(0 0% 100% / 0.5)".
Rgba rgbaOfFunction(const QString& colour)
{
    static const QRegularExpression number(R"(([\d.]+)(%?))");
    Rgba parts{0, 0, 0, 1};
    auto numbers = number.globalMatch(colour);
    for (std::size_t at = 0; at < parts.size() && numbers.hasNext(); ++at) {
        const QRegularExpressionMatch match = numbers.next();
        const double full = at == 3 ? 1 : (colour.startsWith(u"rgb") ? 255 : (at == 0 ? 360 : 100));
        parts[at] =
            std::min(1.0, match.capturedView(1).toDouble() / (match.capturedLength(2) > 0 ? 100 : full));
    }
    // This is the formula that CSS gives for hue, saturation and lightness.
    const auto channel = [&](int offset) {
        const double turn = std::fmod(offset + 12 * parts[0], 12);
        return parts[2]
               - parts[1] * std::min(parts[2], 1 - parts[2])
                     * std::clamp(std::min(turn - 3, 9 - turn), -1.0, 1.0);
    };
    return colour.startsWith(u"rgb") ? parts : Rgba{channel(0), channel(8), channel(4), parts[3]};
}

std::optional<Rgba> rgbaOf(const QString& colour)
{
    static const QHash<QString, QString> named{
        {"transparent", "#0000"},  {"white", "#fff"},        {"black", "#000"},    {"red", "#f00"},
        {"blue", "#00f"},          {"yellow", "#ff0"},       {"green", "#008000"}, {"gray", "#808080"},
        {"grey", "#808080"},       {"silver", "#c0c0c0"},    {"snow", "#fffafa"},  {"ivory", "#fffff0"},
        {"whitesmoke", "#f5f5f5"}, {"ghostwhite", "#f8f8ff"}};
    if (colour.startsWith(u"rgb") || colour.startsWith(u"hsl"))
        return rgbaOfFunction(colour);
    const QString hex = named.value(colour, colour);
    if (!hex.startsWith('#'))
        return std::nullopt;
    const int width = hex.size() > 5 ? 2 : 1;
    Rgba parts{0, 0, 0, 1};
    for (int at = 0; at < 4 && (at + 1) * width < hex.size(); ++at)
        parts[at] =
            QStringView(hex).sliced(1 + at * width, width).toInt(nullptr, 16) / (width == 2 ? 255.0 : 15.0);
    return parts;
}

} // namespace

QString blended(const QString& top, const QString& under)
{
    const std::optional<Rgba> above = rgbaOf(top);
    if (!above || (*above)[3] == 1)
        return top;
    const std::optional<Rgba> below = rgbaOf(under);
    if (!below)
        return (*above)[3] == 0 ? under : "unknown over " + under.left(100);
    const auto mixed = [&](int at) {
        return qRound(255 * std::lerp((*below)[at], (*above)[at], (*above)[3]));
    };
    return QString::asprintf("#%02x%02x%02x", mixed(0), mixed(1), mixed(2));
}

Sight sightOf(const QString& ink, const QString& fill)
{
    const std::optional<Rgba> text = rgbaOf(ink);
    const std::optional<Rgba> ground = rgbaOf(fill);
    if (!text || !ground)
        return ink == fill || (text && (*text)[3] == 0) ? Sight::Hidden : Sight::Shown;
    const auto gap = [&](int at) { return std::abs((*text)[at] - (*ground)[at]); };
    // The eye is most sensitive to green, and least to blue.
    const double difference = (0.3 * gap(0) + 0.6 * gap(1) + 0.1 * gap(2)) * (*text)[3];
    return difference < sameColour ? Sight::Hidden
                                   : (difference < faintColour ? Sight::Unsure : Sight::Shown);
}

} // namespace sudoku::io
