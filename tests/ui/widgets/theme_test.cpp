#include "tests/support/suite.h"
#include "tests/support/window_driver.h"
#include "ui/grid/board_painter.h"

#include <QPainter>

#include <cmath>

using namespace sudoku;
using namespace sudoku::test;

namespace {

using ui::Theme;

/// As WCAG 2 defines it.
double contrast(const QColor& a, const QColor& b)
{
    const auto luminance = [](const QColor& colour) {
        const auto linear = [](double value) {
            return value <= 0.04045 ? value / 12.92 : std::pow((value + 0.055) / 1.055, 2.4);
        };
        return 0.2126 * linear(colour.redF()) + 0.7152 * linear(colour.greenF())
               + 0.0722 * linear(colour.blueF()) + 0.05;
    };
    return std::max(luminance(a) / luminance(b), luminance(b) / luminance(a));
}

} // namespace

class ThemeTest : public QObject
{
    Q_OBJECT

private slots:
    void everyInkCanBeReadOnEveryFill()
    {
        QCOMPARE(qRound(contrast(Qt::black, Qt::white)), 21);
        for (const Theme& theme : {Theme::light(), Theme::dark()}) {
            for (const QColor& ink :
                 {theme.ink, theme.quietInk, theme.accent, theme.bad, theme.good, theme.warning}) {
                for (const QColor& fill :
                     {theme.background, theme.surface, theme.accentFill, theme.peerFill, theme.twinFill,
                      theme.readFill, theme.badFill, theme.goodFill, theme.warningFill})
                    QVERIFY2(contrast(ink, fill) >= 4.5, qPrintable(ink.name() + " on " + fill.name()));
            }
        }
    }

    void linesAreWholePixelsAtAnyScale()
    {
        const Theme& theme = Theme::light();
        for (const qreal scale : {1.0, 1.5, 2.0}) {
            QImage image(QSize(500, 500) * scale, QImage::Format_RGB32);
            image.setDevicePixelRatio(scale);
            image.fill(theme.surface);
            QPainter painter(&image);
            ui::BoardPainter(painter, {7, 7, 9 * 53, 9 * 53}, theme).paintOverlay({}, false);

            QMap<QRgb, int> pixels;
            for (int x = 0; x < image.width(); ++x)
                ++pixels[image.pixel(x, 50)];
            QCOMPARE(pixels.size(), 3);
            QCOMPARE(pixels[theme.border.rgb()], 6);
            QCOMPARE(pixels[theme.heavyLine.rgb()], 4 * qRound(2 * scale));
        }
    }

    void darkCanBeChosenAndTheSystemFollowedAgain()
    {
        WindowDriver user;
        user.type("11");
        user.trigger("appearance-dark");
        QCOMPARE(user.grid().viewport()->grab().toImage().pixelColor(400, 400), Theme::dark().surface);
        QCOMPARE(user.part("cursorPlace")->palette().windowText().color(), Theme::dark().quietInk);
        user.trigger("appearance-system");
        QCOMPARE(user.grid().viewport()->grab().toImage().pixelColor(400, 400), Theme::light().surface);
    }
};

SUDOKU_TEST(ThemeTest)
#include "theme_test.moc"
