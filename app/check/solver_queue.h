#pragma once

#include "core/io/job_queue.h"
#include "core/io/record.h"
#include "core/solver/slips.h"
#include "core/solver/solver.h"

namespace sudoku::check {

struct SolvedRecord {
    io::Record record;
    Solutions solutions;
    std::vector<Slip> slips;
};

/// Solves records on every core, and hands them back in their order, on the caller's thread. It holds only a
/// few batches at a time, so memory does not grow with the input.
class SolverQueue
{
public:
    using Handler = std::function<void(const SolvedRecord&)>;

    SolverQueue(bool findsSlips, Handler handler);

    void add(const io::Record& record);
    /// Hands back all that was added.
    void drain();

private:
    using Batch = std::vector<SolvedRecord>;

    void handBack(const Batch& batch) const;

    bool m_findsSlips;
    Handler m_handler;
    Batch m_filling;
    std::size_t m_batchSize;
    io::JobQueue<Batch> m_solving{true};
};

} // namespace sudoku::check
