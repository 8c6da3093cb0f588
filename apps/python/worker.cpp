#include "python/worker.hpp"

#include <chrono>

namespace mansuba::python {

Worker::Worker(Budget budget, std::size_t searches)
    : searches_(searches), session_((budget.cancel = &stop_, std::move(budget))) {
  pipeline_.start_threads(searches);
}

void Worker::start(Job job) {
  require_open();
  {
    const std::lock_guard lock(mutex_);
    ++unfinished_;
  }
  pipeline_.submit([this, job = std::move(job)](const Pipeline::AwaitTurn&) -> Pipeline::Delivery {
    Parcel parcel;
    try {
      parcel = job();
    } catch (...) {
      parcel = [thrown = std::current_exception()]() -> py::object {
        std::rethrow_exception(thrown);
      };
    }
    return [this, parcel = std::move(parcel)]() mutable {
      const std::lock_guard lock(mutex_);
      parcels_.push_back(std::move(parcel));
      --unfinished_;
      changed_.notify_all();
    };
  });
}

void Worker::send(Parcel parcel) {
  constexpr std::size_t most_waiting = 8;
  std::unique_lock lock(mutex_);
  changed_.wait(lock, [this] { return stop_ || parcels_.size() < most_waiting; });
  require_open();
  parcels_.push_back(std::move(parcel));
  changed_.notify_all();
}

py::object Worker::take() {
  Parcel parcel;
  const auto wait_briefly = [&] {
    std::unique_lock lock(mutex_);
    const bool is_ready = changed_.wait_for(lock, std::chrono::milliseconds(50), [this] {
      return stop_ || !parcels_.empty() || unfinished_ == 0;
    });
    if (!parcels_.empty()) {
      parcel = std::move(parcels_.front());
      parcels_.pop_front();
      changed_.notify_all();
    }
    return is_ready;
  };
  for (bool is_ready = false; !is_ready;) {
    if (PyErr_CheckSignals() != 0) throw py::error_already_set();
    // Python ends a daemon thread where it asks for the lock, which a destructor must not do.
    PyThreadState* const state = PyEval_SaveThread();
    is_ready = wait_briefly();
    PyEval_RestoreThread(state);
  }
  return parcel ? parcel() : py::none();
}

void Worker::hold(const Answers& answers) {
  constexpr std::size_t most_jobs = 16;
  std::unique_lock lock(mutex_);
  std::deque<Answers>& own = held_[std::this_thread::get_id()];
  lock.unlock();
  while (!own.empty() && (own.size() == most_jobs || own.front().back().use_count() == 1))
    own.pop_front();
  if (!answers.empty()) own.push_back(answers);
}

void Worker::close() {
  {
    const std::lock_guard lock(mutex_);
    stop_ = true;
    changed_.notify_all();
  }
  pipeline_.close();
}

}  // namespace mansuba::python
