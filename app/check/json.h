#pragma once

#include "core/io/record.h"

#include <string>
#include <string_view>

namespace sudoku::check {

std::string textJson(const QString& text);
std::string boardJson(const Board& board);
std::string cellsJson(const CellSet& cells);

template <typename Items, typename ToJson>
std::string arrayJson(Items&& items, ToJson toJson)
{
    std::string json;
    for (const auto& item : items)
        json += (json.empty() ? "" : ",") + toJson(item);
    return '[' + json + ']';
}

/// A JSON object on one line. Unlike QJsonObject it keeps its keys in the order they were added.
class JsonObject
{
public:
    JsonObject& text(std::string_view key, const QString& value) { return nested(key, textJson(value)); }
    JsonObject& number(std::string_view key, qint64 value) { return nested(key, std::to_string(value)); }
    JsonObject& flag(std::string_view key, std::optional<bool> value)
    {
        return nested(key, !value ? "null" : (*value ? "true" : "false"));
    }
    /// `json` must be JSON already.
    JsonObject& nested(std::string_view key, std::string_view json)
    {
        m_members.append(",\"").append(key).append("\":").append(json);
        return *this;
    }

    /// The keys of `more` follow this object's own, of which there must be some.
    std::string json(const JsonObject& more) const
    {
        return '{' + m_members.substr(1) + more.m_members + '}';
    }

private:
    std::string m_members; ///< each has a comma before it
};

/// Returns an object with the keys that every record has. `number` counts from 1 within the file.
JsonObject recordJson(const QString& file, qint64 number, const io::Record& record);

} // namespace sudoku::check
