#include "app/check/solver_queue.h"

#include <utility>

namespace sudoku::check {

namespace {

/// Batches start small, so that a short file of hard puzzles is shared out too. They grow until the hand-over
/// between threads costs next to nothing beside a batch of the easiest.
constexpr std::size_t smallestBatch = 8;
constexpr std::size_t largestBatch = 512;

std::vector<SolvedRecord> solvedAll(std::vector<SolvedRecord> batch, bool findsSlips)
{
    for (auto& [record, solutions, slips] : batch) {
        if (record.error)
            continue;
        solutions = solve(record.puzzle());
        if (findsSlips && solutions.count == SolutionCount::None)
            slips = findSlips(record.puzzle());
    }
    return batch;
}

} // namespace

SolverQueue::SolverQueue(bool findsSlips, Handler handler)
    : m_findsSlips(findsSlips)
    , m_handler(std::move(handler))
    , m_batchSize(smallestBatch)
{
}

void SolverQueue::add(const io::Record& record)
{
    m_filling.reserve(m_batchSize);
    m_filling.push_back({record});
    if (m_filling.size() < m_batchSize)
        return;
    m_batchSize = std::min(m_batchSize + 1, largestBatch);
    if (m_solving.isFull())
        handBack(m_solving.takeFirst());
    m_solving.add([batch = std::exchange(m_filling, {}), findsSlips = m_findsSlips]() mutable {
        return solvedAll(std::move(batch), findsSlips);
    });
}

void SolverQueue::drain()
{
    const Batch last = solvedAll(std::exchange(m_filling, {}), m_findsSlips);
    while (!m_solving.isEmpty())
        handBack(m_solving.takeFirst());
    handBack(last);
}

void SolverQueue::handBack(const Batch& batch) const
{
    for (const SolvedRecord& solved : batch)
        m_handler(solved);
}

} // namespace sudoku::check
