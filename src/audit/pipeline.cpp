#include "mansuba/pipeline.hpp"

#include <system_error>

namespace mansuba {

void Pipeline::close() {
  {
    const std::lock_guard lock(mutex_);
    is_closing_ = true;
    if (written_ < given_) on_failure_();
  }
  work_given_.notify_all();
  for (std::thread& thread : threads_) thread.join();
  threads_.clear();
}

void Pipeline::start_threads(std::size_t count) {
  try {
    while (threads_.size() < count) threads_.emplace_back([this] { serve(); });
  } catch (const std::system_error&) {  // NOLINT(bugprone-empty-catch): the others do its share
  }
}

void Pipeline::submit(Work work) {
  if (threads_.empty()) return work([] {})();
  wait_for_unwritten_below(backlog_);
  {
    const std::lock_guard lock(mutex_);
    waiting_.push_back(std::move(work));
    ++given_;
  }
  work_given_.notify_one();
}

void Pipeline::drain() { wait_for_unwritten_below(1); }

bool Pipeline::is_idle() {
  const std::lock_guard lock(mutex_);
  return written_ == given_;
}

void Pipeline::wait_for_unwritten_below(std::size_t count) {
  std::unique_lock lock(mutex_);
  // With a full backlog, the reader waits until half of it is written. Waking for every job would
  // take a core from the solvers.
  if (given_ - written_ >= count)
    work_written_.wait(lock, [&] { return failure_ || given_ - written_ <= count / 2; });
  if (failure_) std::rethrow_exception(failure_);
}

void Pipeline::serve() {
  std::unique_lock lock(mutex_);
  while (true) {
    work_given_.wait(lock, [this] { return is_closing_ || !waiting_.empty(); });
    if (is_closing_ || failure_) return;
    const std::size_t number = given_ - waiting_.size();
    try {
      const Work work = std::move(waiting_.front());
      waiting_.pop_front();
      lock.unlock();
      run(number, work);
    } catch (...) {
      const std::lock_guard failing(mutex_);
      if (!failure_) failure_ = std::current_exception();
      on_failure_();
      work_written_.notify_all();
    }
    lock.lock();
  }
}

void Pipeline::run(std::size_t number, const Work& work) {
  Delivery delivery = work([this, number] {
    std::unique_lock lock(mutex_);
    work_written_.wait(lock, [&] { return failure_ || written_ == number; });
    if (failure_) std::rethrow_exception(failure_);
  });
  std::unique_lock lock(mutex_);
  deliveries_.emplace(number, std::move(delivery));
  // Whoever holds the delivery that is due writes it, and any that are ready behind it.
  while (!failure_) {
    auto due = deliveries_.extract(written_);
    if (!due) return;
    lock.unlock();
    due.mapped()();
    due = {};
    lock.lock();
    ++written_;
    work_written_.notify_all();
  }
}

}  // namespace mansuba
