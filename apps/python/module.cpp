#include "python/binding.hpp"

namespace mansuba::python {
namespace {

void translate(std::exception_ptr thrown) {
  const auto raise = [](const char* name, const auto&... arguments) {
    const py::object type = py::module_::import("mansuba._errors").attr(name);
    PyErr_SetObject(type.ptr(), type(arguments...).ptr());
  };
  try {
    std::rethrow_exception(std::move(thrown));
  } catch (const InputError& error) {
    raise("InputError", clean_text(error.cause()), "", error.line());
  } catch (const OutOfBudget& out) {
    raise("Undecided", undecided_sentence(out.shortage));
  }
}

}  // namespace
}  // namespace mansuba::python

// NOLINTNEXTLINE: the macro's own names and casts
PYBIND11_MODULE(_core, module) {
  using namespace mansuba::python;
  py::register_local_exception_translator(translate);
  module.def("theme_names", mansuba::theme_names);
  bind_asking(module);
  bind_records(module);
  bind_answers(module);
  bind_worker(module);
}
