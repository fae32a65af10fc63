#pragma once

#include "core/io/record.h"
#include "core/solver/slips.h"

#include <string>
#include <string_view>
#include <vector>

namespace sudoku::check {

/// A JSON object on one line. Unlike QJsonObject it keeps its keys in the order they were added.
class JsonObject
{
public:
    JsonObject& text(std::string_view key, const QString& value);
    JsonObject& number(std::string_view key, qint64 value);
    JsonObject& flag(std::string_view key, std::optional<bool> value);
    /// `json` must be JSON already.
    JsonObject& nested(std::string_view key, std::string_view json);

    std::string json() const { return '{' + m_members + '}'; }
    std::string line() const { return json() + '\n'; }

private:
    std::string m_members;
};

/// Returns an object with the keys that every record has. `number` counts from 1 within the file.
JsonObject recordJson(const QString& file, qint64 number, const io::Record& record);

std::string cellsJson(const CellSet& cells);
std::string repairsJson(const std::vector<Slip>& slips);

} // namespace sudoku::check
