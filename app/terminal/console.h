#pragma once

#include <QIODevice>

#include <array>
#include <cstdio>
#include <cstring>
#include <functional>
#include <optional>
#include <string_view>

namespace sudoku::terminal {

enum class ExitStatus { AllTrue = 0, SomeFalse = 1, Trouble = 2 };

/// Standard output and standard error. Output is buffered, or a million answers would be a million writes.
class Console
{
public:
    Console();

    void print(std::string_view text)
    {
        if (text.size() > m_buffer.size() - m_used) {
            flush();
            write(text);
            return;
        }
        std::memcpy(m_buffer.data() + m_used, text.data(), text.size());
        m_used += text.size();
    }
    void printLine(const QString& text) { print(text.toStdString() + '\n'); }

    /// Writes a line to standard error, after all output so far, so that the two stay in order.
    void complain(const QString& text);
    /// Complains in the command's name, and returns Trouble.
    ExitStatus fail(const QString& message);
    void flush();
    /// At a terminal, shows `text` on standard error in place of the last. An empty one clears the line.
    static void showProgress(const QString& text);

    /// The system's reason, once output could not be written.
    const std::optional<QString>& failure() const { return m_failure; }

    static bool isTerminal(std::FILE* stream);
    /// Returns false if standard input is a regular file, which never keeps a reader waiting.
    static bool inputMayWait();

private:
    void write(std::string_view text);

    std::array<char, std::size_t{64} * 1024> m_buffer{};
    std::size_t m_used = 0;
    std::optional<QString> m_failure;
};

/// Standard input as a device that hands over what has arrived, where QFile would wait for a full buffer.
/// It flushes `console` before it waits, so that a person or a pipe sees each answer when it is known.
class StandardInput : public QIODevice
{
public:
    /// `beforeWaiting` may print what is still to be printed.
    explicit StandardInput(Console& console, std::function<void()> beforeWaiting = {});
    bool isSequential() const override { return true; }

protected:
    qint64 readData(char* data, qint64 maxSize) override;
    qint64 writeData(const char* /*data*/, qint64 /*size*/) override { return -1; }

private:
    Console& m_console;
    std::function<void()> m_beforeWaiting;
};

} // namespace sudoku::terminal
