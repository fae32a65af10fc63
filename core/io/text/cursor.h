#pragma once

#include <QString>

#include <algorithm>
#include <optional>
#include <string_view>

namespace sudoku::io {

/// The strict reader's place in the bytes that have arrived. It is at the start of a line.
struct Cursor {
    std::string_view rest;
    qint64 line = 1;
    bool inputEnded = false;
    bool ranOut = false; ///< some step failed only for lack of bytes that may still come

    void skip(std::size_t bytes, int lines)
    {
        rest.remove_prefix(std::min(bytes, rest.size()));
        line += lines;
    }

    /// Whether so many bytes have arrived.
    bool has(std::size_t bytes)
    {
        ranOut = ranOut || (rest.size() < bytes && !inputEnded);
        return rest.size() >= bytes;
    }

    bool isAtEnd() { return !has(1) && inputEnded; }
    bool isAt(char c) { return has(1) && rest.front() == c; }

    bool takeEmptyLine()
    {
        const std::size_t length = isAt('\r') ? 2 : 1;
        if (!has(length) || rest[length - 1] != '\n')
            return false;
        skip(length, 1);
        return true;
    }

    /// Takes a line, and returns it without its end.
    std::optional<std::string_view> takeLine()
    {
        const std::size_t length = std::min(rest.find('\n'), rest.size());
        if (!has(length + 1) && (!inputEnded || length == 0))
            return std::nullopt;
        const std::string_view text = rest.substr(0, length);
        skip(length + 1, 1);
        return text.substr(0, text.size() - (text.ends_with('\r') ? 1 : 0));
    }

    /// The same, for a line of UTF-8 with no control character but tabs.
    std::optional<QString> takeText()
    {
        const std::optional<std::string_view> text = takeLine();
        if (!text || !QByteArrayView(*text).isValidUtf8()
            || std::ranges::any_of(*text, [](unsigned char c) { return c < ' ' && c != '\t'; }))
            return std::nullopt;
        return QString::fromUtf8(QByteArrayView(*text));
    }
};

} // namespace sudoku::io
