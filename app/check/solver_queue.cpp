#include "app/check/solver_queue.h"

#include <utility>

namespace sudoku::check {

namespace {

/// Batches start small, so that a short file of hard puzzles is shared out too. They grow until the hand-over
/// between threads costs next to nothing beside a batch of the easiest.
constexpr std::size_t smallestBatch = 8;
constexpr std::size_t largestBatch = 512;
constexpr std::size_t batchesPerThread = 4;

std::vector<SolvedRecord> solvedAll(std::vector<SolvedRecord> batch, bool findsSlips)
{
    for (auto& [record, solutions, slips] : batch) {
        if (record.error)
            continue;
        solutions = solve(record.board);
        if (findsSlips && solutions.count == SolutionCount::None)
            slips = findSlips(record.board);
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
    const auto job = std::make_shared<std::packaged_task<Batch()>>(
        [batch = std::exchange(m_filling, {}), findsSlips = m_findsSlips]() mutable {
            return solvedAll(std::move(batch), findsSlips);
        });
    m_solving.push_back(job->get_future());
    m_pool.start([job] { (*job)(); });
    if (m_solving.size() < batchesPerThread * m_pool.maxThreadCount())
        return;
    // This thread takes a core from the workers whenever it wakes, so it waits for half the batches at once.
    const std::size_t half = m_solving.size() / 2;
    m_solving[half - 1].wait();
    for (; m_solving.size() > half; m_solving.pop_front())
        handBack(m_solving.front().get());
}

void SolverQueue::drain()
{
    const Batch last = solvedAll(std::exchange(m_filling, {}), m_findsSlips);
    for (; !m_solving.empty(); m_solving.pop_front())
        handBack(m_solving.front().get());
    handBack(last);
}

void SolverQueue::handBack(const Batch& batch) const
{
    for (const SolvedRecord& solved : batch)
        m_handler(solved);
}

} // namespace sudoku::check
