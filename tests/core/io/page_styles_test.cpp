// A page's style rules decide which of its digits are shown.

#include "tests/support/files.h"
#include "tests/support/spellings.h"
#include "tests/support/suite.h"
#include "tests/support/workbooks.h"

using namespace sudoku;
using namespace sudoku::test;

class PageStylesTest : public QObject
{
    Q_OBJECT

private slots:
#ifdef SUDOKU_HAS_XML2
    /// The rules may concern a 4 in the third cell of Example A.
    void aDigitIsShownHiddenOrInDoubt_data()
    {
        QTest::addColumn<QString>("css");
        QTest::addColumn<QString>("expected");
        for (const char* css : {".v{display:none}",
                                "td>span{opacity:0}",
                                "table > tbody > tr .v{visibility:hidden}",
                                "#x{font-size:0}",
                                "[data-k='1']{color:transparent}",
                                ".v{color:#FFF}",
                                ".v{color:rgba(0,0,0,0)}",
                                ".v{color:hsl(0 0% 100%)}",
                                ".v{color:red;background:#f00}",
                                ":root{--c:white}.v{color:var(--c)}",
                                ".v{display:inline}.w{display:none}",
                                "#x{display:none}.v.w{display:inline}",
                                ".v{display:none!important}#x{display:inline}",
                                "@media screen{.v{display:none}}",
                                ".v{display:none}td:hover .v{display:inline}",
                                "span:not(.given){display:none}",
                                ".v{color:var(--a,var(--b,rgb(255,255,255)))}",
                                ".v{color:azure}",
                                ".v{color:navy;background:#000080}",
                                ".v{color:color(srgb 1 1 1)}",
                                ".v{color:Canvas}",
                                "b,.v{display:none"})
            QTest::newRow(css) << css << "hidden";
        for (const char* css :
             {".v{display:none}.v.w{display:inline}",
              ".v{display:none}.w{display:inline}",
              "nav .v{display:none}",
              ".v{color:#fff;background:#222}",
              "body{color:white;background:linear-gradient(#000,#333)}",
              "@media print{.v{display:none}}",
              "/* .v{display:none} */",
              "table{height:0;margin-left:-200px}",
              ".v::selection{color:transparent}",
              "@media (max-width:600px){nav{display:none}td{font-size:12px;display:block}}",
              "@media (prefers-color-scheme:dark){td{color:#fff}body{background:#000}}",
              "tr:nth-child(3n){background:#eee}td:nth-of-type(2){color:#fff;background:navy}",
              "*,*::before{box-sizing:border-box}td::after{content:''}.sr{clip:rect(0,0,0,0)}",
              "@keyframes in{from{opacity:0}}td{animation:in 1s;background:rgba(0,0,0,.05)}",
              "td{color:oklch(21% 0.034 264.665);background:oklch(0.967 0.003 264.542)}",
              ".v{color:oklch(0.637 0.237 25.331);background:oklch(0.936 0.032 17.717 / 50%)}",
              ".v{color:lab(100 0 0);background:darkslateblue}",
              ".v{color:dimgray;background:lightyellow}",
              "td{background:color-mix(in srgb, black 5%, white)}",
              "td{background:rgb(var(--undefined))}",
              "body{background:#fff url(black.png)}td{background:linear-gradient(#fff,#eee)}",
              "body{color:white;background:url(night.jpg)}",
              ".v{color:blakc}",
              "td{color:light-dark(rgb(0,0,0), #fff)}",
              "[hidden],p:empty,.tab:not(.open),tr>span{display:none}"})
            QTest::newRow(css) << css << "shown";
        for (const char* css : {"@media (min-width:600px){.v{display:none}}",
                                "span:nth-of-type(1){color:white}",
                                ".v{text-indent:-9999px}",
                                ".v{height:0;overflow:hidden}",
                                ".v{opacity:0;animation:in 1s forwards}",
                                ".v{display:none}td:has(span) .v{display:inline}",
                                ".v{color:transparent;text-shadow:0 0 0 #000}",
                                "td:empty::after{content:attr(title)}",
                                "@import 'dark.css';.v{color:white}",
                                "td{.v{display:none}}",
                                "td+td .v{display:none}",
                                "td:nth-child(3) span{display:none}",
                                "[class^=icon],[class*=hid]{display:none}",
                                "[class^=v]{display:none}#x{display:inline}",
                                ".v{@media (min-width:9em){display:none}}",
                                ".v{color:oklch(1 0 0)}",
                                ".v{color:lab(99% 0 0)}",
                                ".v{color:#000;background:oklch(0 0 0)}",
                                ".v{color:color-mix(in srgb, white 99%, black)}",
                                ".v{color:rgb(from white r g b)}",
                                ".v{color:white;background:hwb(0 100% 0%)}",
                                ".v{color:white;background:linear-gradient(#fff,#fafafa)}",
                                "body{background:url(a.jpg)}.v{color:white;background:rgba(255,255,255,.95)}",
                                "td:nth-child(3){background:red}span:only-child{color:red}"})
            QTest::newRow(css) << css << "doubt";
    }

    void aDigitIsShownHiddenOrInDoubt()
    {
        QFETCH(QString, css);
        QByteArray page = htmlOf(linesOf(rowsOf(exampleA(), ""), ","));
        page.replace("<td>5<td>3<td>", "<td>5<td>3<td><span id=x class='v w' data-k=1>4</span>");
        const QString read =
            transcriptOf(page.replace("<table>", "<style>" + css.toUtf8() + "</style><table>"));
        const QHash<QString, QString> fates{
            {"table 1 $A", "hidden"},
            {"table 1 " + QString::fromStdString(with(exampleA(), {0, 2}, 4).toLine()), "shown"}};
        QTEST(read.contains("a style rule may hide") ? "doubt" : fates.value(read, read), "expected");
    }

    void aTableOfHiddenDigitsIsAHiddenBoard()
    {
        QCOMPARE(transcriptOf(htmlOf(linesOf(rowsOf(solvedA(), ""), ","), "<font color=#ffffff>%1</font>")),
                 "table 1 1:1 a hidden board is here, and was not read");
    }

    void aBoardInTextIsInDoubtOnlyByRulesThatConcernIt()
    {
        const QByteArray page = "<html><h1>Puzzle 12</h1><pre>$A</pre><style>@media (max-width:9em){";
        QCOMPARE(transcriptOf(page + "h1{display:none}}</style>").section('\n', 1), "");
        QVERIFY(transcriptOf(page + "pre{display:none}}</style>").contains("a style rule"));
    }
#endif
};

SUDOKU_TEST(PageStylesTest)
#include "page_styles_test.moc"
