#include "core/homework/table.h"

#include "core/io/record_source.h"
#include "core/words/read_words.h"

#include <QFile>
#include <QRegularExpression>
#include <QTemporaryDir>

#ifdef SUDOKU_HAS_XLSXWRITER
#include <xlsxwriter.h>
#endif

namespace sudoku {

namespace {

QString textOf(const Table::Value& value)
{
    if (const auto* number = std::get_if<qint64>(&value))
        return QString::number(*number);
    const auto* text = std::get_if<QString>(&value);
    return text ? printable(*text) : std::get<const char*>(value);
}

QByteArray csvFieldOf(const Table::Value& value)
{
    // A spreadsheet runs a field that starts like a formula, quoted or not, unless an apostrophe comes first.
    // With another separator than ours, a field may start after any of these.
    static const QRegularExpression formula(R"(((?:^|[;,|])[\s"]*(?=[=+\-@])|[\s:]"*(?==)))");
    QString text = textOf(value);
    if (text.isEmpty() || !std::holds_alternative<QString>(value))
        return text.toUtf8();
    return '"' + text.replace(formula, R"(\1')").replace('"', "\"\"").toUtf8() + '"';
}

} // namespace

QByteArray Table::toCsv() const
{
    QByteArray csv = header.join(',').toUtf8() + "\r\n";
    for (const Row& row : rows) {
        QByteArrayList fields;
        std::ranges::transform(row, std::back_inserter(fields), csvFieldOf);
        csv += fields.join(',') + "\r\n";
    }
    return std::ranges::all_of(csv, [](unsigned char byte) { return byte < 0x80; }) ? csv
                                                                                    : io::byteOrderMark + csv;
}

std::optional<QByteArray> Table::toXlsx() const
{
#ifdef SUDOKU_HAS_XLSXWRITER
    // The library writes only to files. The folder is the user's alone.
    const QTemporaryDir folder;
    QFile file(folder.filePath("table.xlsx"));
    lxw_workbook* book =
        folder.isValid() ? workbook_new(QFile::encodeName(file.fileName()).constData()) : nullptr;
    if (!book)
        return std::nullopt;
    lxw_worksheet* sheet = workbook_add_worksheet(book, nullptr);
    lxw_format* bold = workbook_add_format(book);
    format_set_bold(bold);
    lxw_format* wrapped = workbook_add_format(book);
    format_set_text_wrap(wrapped);
    worksheet_freeze_panes(sheet, 1, 1);
    worksheet_set_landscape(sheet);
    worksheet_fit_to_pages(sheet, 1, 0);
    bool isWhole = true;
    for (lxw_col_t column = 0; column < static_cast<lxw_col_t>(header.size()); ++column) {
        constexpr qsizetype widestColumn = 60;
        constexpr qsizetype longestText = 32'000;
        qsizetype width = header[column].size();
        worksheet_write_string(sheet, 0, column, qUtf8Printable(header[column]), bold);
        for (lxw_row_t row = 0; row < rows.size(); ++row) {
            const QString text = textOf(rows[row][column]).left(longestText);
            const auto* number = std::get_if<qint64>(&rows[row][column]);
            const lxw_error error =
                number ? worksheet_write_number(sheet, row + 1, column, static_cast<double>(*number), nullptr)
                       : worksheet_write_string(sheet, row + 1, column, qUtf8Printable(text),
                                                text.size() > widestColumn ? wrapped : nullptr);
            isWhole = isWhole && (error == LXW_NO_ERROR || text.isEmpty());
            width = std::max(width, text.size());
        }
        worksheet_set_column(sheet, column, column, static_cast<double>(std::min(width, widestColumn) + 3),
                             nullptr);
    }
    if (workbook_close(book) == LXW_NO_ERROR && isWhole && file.open(QIODevice::ReadOnly))
        return file.readAll();
#endif
    return std::nullopt;
}

} // namespace sudoku
