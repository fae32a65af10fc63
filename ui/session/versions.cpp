#include "ui/session/versions.h"

#include <QSet>

#include <map>
#include <set>

namespace sudoku::ui {

namespace {

QList<io::Diagnostic> damageIn(const Items& items, bool withRemains)
{
    QList<io::Diagnostic> damage;
    for (const auto& item : items) {
        if (!item->origin)
            continue;
        if (item->origin->error)
            damage << *item->origin->error;
        for (const io::Diagnostic& warning : item->origin->warnings) {
            if (withRemains && (warning.cause == io::Cause::LoneRow || warning.cause == io::Cause::LeftOver))
                damage << warning;
        }
    }
    return damage;
}

} // namespace

bool holdTheSame(const Items& before, const Items& after)
{
    return std::ranges::equal(before, after, [](const auto& a, const auto& b) {
        return a->savesAs(*b) && a->isUnreadable() == b->isUnreadable() && a->hasWarning() == b->hasWarning();
    });
}

std::optional<io::Diagnostic> newDamageIn(const Items& before, const Items& after)
{
    // The place is left out, since it moves with every line that is added before it.
    const auto kindOf = [](const io::Diagnostic& damage) {
        return std::tuple(damage.cause, damage.count, damage.text);
    };
    const bool withRemains = after.size() < before.size();
    std::multiset<std::tuple<io::Cause, qint64, QString>> known;
    for (const io::Diagnostic& damage : damageIn(before, withRemains))
        known.insert(kindOf(damage));
    for (const io::Diagnostic& damage : damageIn(after, withRemains)) {
        if (known.extract(kindOf(damage)).empty())
            return damage;
    }
    return std::nullopt;
}

qsizetype lostCount(const Items& before, const Items& after)
{
    QSet<QString> titles;
    for (const auto& item : after)
        titles << item->title;
    const qsizetype lostTitles = std::ranges::count_if(
        before, [&](const auto& item) { return !item->title.isEmpty() && !titles.contains(item->title); });
    return std::max(lostTitles, before.size() - after.size());
}

qsizetype rowAfterChange(const Items& before, qsizetype index, const Items& after)
{
    // Rows were added or removed either after the board, or before it.
    const Item& item = *before[index];
    for (const qsizetype row : {index, index + after.size() - before.size()}) {
        if (const auto candidate = after.value(row); candidate && candidate->savesAs(item))
            return row;
    }
    const auto namesake =
        std::ranges::find(after, item.title, [](const auto& other) { return other->title; });
    return !item.title.isEmpty() && namesake != after.end() ? namesake - after.begin()
                                                            : std::min(index, after.size() - 1);
}

Merged withCorrections(const Items& saved, const Items& edited, const Items& fresh, const QStringList& paths)
{
    const auto isFromPaths = [&](const auto& item) {
        return item->origin && std::ranges::any_of(paths, [&](const QString& path) {
                   return (item->origin->path + '/').startsWith(path + '/');
               });
    };
    Items added = edited;
    added.removeIf(isFromPaths);
    Items read = edited;
    read.removeIf(std::not_fn(isFromPaths));
    const auto nameOf = [](const auto& item) { return item->origin ? item->origin->name : QString(); };
    Merged merged{.wasRearranged = !std::ranges::equal(read, saved, {}, nameOf, nameOf)};

    const std::set untouched(saved.begin(), saved.end());
    const auto isCorrected = [&](const auto& item) {
        return !untouched.contains(item) && !item->savesAs({item->origin->state, item->origin->name});
    };
    merged.lostCorrections = std::ranges::count_if(read, isCorrected);
    std::multimap<QString, std::shared_ptr<const Item>> byName; // those of one name keep their order
    for (const auto& item : std::as_const(read))
        byName.emplace(nameOf(item), item);

    for (const auto& item : fresh) {
        const auto [first, end] = byName.equal_range(nameOf(item));
        const auto match = std::find_if(first, end, [&](const auto& entry) {
            return item->isUnreadable() || entry.second->origin->state.board == item->origin->state.board;
        });
        const std::shared_ptr<const Item> old = match == end ? nullptr : byName.extract(match).mapped();
        const bool isDamaged = old && item->isUnreadable() && !old->origin->error;
        const bool carries = old && isCorrected(old);
        merged.keptBoards += static_cast<int>(isDamaged);
        merged.lostCorrections -= static_cast<int>(carries);
        merged.items +=
            isDamaged || carries
                ? listOf({old->state, old->title, old->picture, isDamaged ? old->origin : item->origin})
                : Items{item};
    }
    merged.items += added;
    return merged;
}

} // namespace sudoku::ui
