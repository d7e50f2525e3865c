#pragma once

#include <QStringList>

#include <cstdint>

namespace tiescope {

enum class Task : std::uint8_t { Regress, Classify };
enum class ModelKind : std::uint8_t { Forest, Svm, Linear, Lasso, Bayes };

/// The names of the tasks and of the model kinds in commands and files, in the order of the enumerators.
inline QStringList getTaskKeys() {
    return {"regress", "classify"};
}

inline QStringList getModelKeys() {
    return {"forest", "svm", "linear", "lasso", "bayes"};
}

/// As in the paper, the lasso supports only regression and naive Bayes only classification.
constexpr bool supportsTask(ModelKind kind, Task task) {
    return kind != (task == Task::Classify ? ModelKind::Lasso : ModelKind::Bayes);
}

} // namespace tiescope
