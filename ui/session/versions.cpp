#include "ui/session/versions.h"

#include <QSet>

#include <deque>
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
        if (item->origin->record.error)
            damage << *item->origin->record.error;
        for (const io::Diagnostic& warning : item->origin->record.warnings) {
            if (withRemains && (warning.cause == io::Cause::LoneRow || warning.cause == io::Cause::LeftOver))
                damage << warning;
        }
    }
    return damage;
}

/// A board's name and cells as they were read.
using Identity = std::pair<QString, Board::Values>;

Identity identityOf(const Origin& origin)
{
    return {origin.name, origin.record.board.values()};
}

/// The items of a list by their identities. Those that share one are taken in their order.
class ItemsByIdentity
{
public:
    void add(const std::shared_ptr<const Item>& item) { m_items[identityOf(*item->origin)].push_back(item); }

    /// Null if there is none left.
    std::shared_ptr<const Item> take(const Origin& origin)
    {
        auto& items = m_items[identityOf(origin)];
        if (items.empty())
            return nullptr;
        std::shared_ptr<const Item> first = items.front();
        items.pop_front();
        return first;
    }

private:
    std::map<Identity, std::deque<std::shared_ptr<const Item>>> m_items;
};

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

Merged withCorrections(const Items& saved, const Items& edited, const Items& fresh)
{
    ItemsByIdentity originals;
    for (const auto& item : saved) {
        if (item->origin)
            originals.add(item);
    }
    Merged merged;
    Items added;
    ItemsByIdentity present;
    QSet<const Item*> corrected;
    for (const auto& item : edited) {
        const std::shared_ptr<const Item> original = item->origin ? originals.take(*item->origin) : nullptr;
        if (!original) {
            added << item;
            continue;
        }
        present.add(item);
        if (!item->savesAs(*original))
            corrected << item.get();
    }
    for (const auto& item : fresh) {
        const std::shared_ptr<const Item> old = present.take(*item->origin);
        merged.items += corrected.remove(old.get())
                            ? listOf({old->state, old->title, old->picture, item->origin})
                            : Items{item};
    }
    merged.items += added;
    merged.lostCorrections = corrected.size();
    return merged;
}

} // namespace sudoku::ui
