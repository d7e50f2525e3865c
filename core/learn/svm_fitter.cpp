#include "core/learn/svm_fitter.h"

#include <svm.h>

#include <mutex>
#include <ranges>

namespace tiescope {

SvmFitter::SvmFitter(const Dataset& data, const RunContext& context) : m_data(data) {
    const std::size_t rowCount = data.groups.size();
    context.requireMemory(context.threadCount * rowCount * rowCount * (sizeof(svm_node) + sizeof(double)));
    m_kernel.resize(rowCount * (rowCount + 1));
    static std::once_flag silenceFlag;
    std::call_once(silenceFlag, [] { svm_set_print_string_function([](const char* /*progress*/) {}); });
}

SvmFitter::~SvmFitter() = default;

void SvmFitter::computeKernel(double gamma) {
    constexpr Eigen::Index blockRowCount = 128;
    auto node = m_kernel.begin();
    for (Eigen::Index firstRow = 0; firstRow < m_data.x.rows(); firstRow += blockRowCount) {
        const Eigen::MatrixXd kernel = computeRadialKernel(
            m_data.x, m_data.x.middleRows(firstRow, std::min(blockRowCount, m_data.x.rows() - firstRow)), gamma);
        for (Eigen::Index column = 0; column < kernel.cols(); ++column) {
            *node++ = {0, static_cast<double>(firstRow + column + 1)};
            for (int row = 0; row < kernel.rows(); ++row) {
                *node++ = {row + 1, kernel(row, column)};
            }
        }
    }
    m_gamma = gamma;
}

KernelModel SvmFitter::fitModel(Task task, const RowList& rows, double cost, double gamma) {
    if (gamma != m_gamma) {
        computeKernel(gamma);
    }
    const bool isClassification = task == Task::Classify;
    Eigen::VectorXd target = m_data.y(rows);
    const TargetScale scale(target);
    if (!isClassification) {
        target = (target.array() - scale.mean) / scale.standardDeviation;
    }
    auto kernelRows =
        rows | std::views::transform([&](std::size_t row) { return &m_kernel[row * (m_data.groups.size() + 1)]; }) |
        std::ranges::to<std::vector>();
    const svm_problem problem{static_cast<int>(rows.size()), target.data(), kernelRows.data()};
    // The tolerance and the width of the regression tube are scikit-learn's.
    const svm_parameter parameters{.svm_type = isClassification ? C_SVC : EPSILON_SVR,
                                   .kernel_type = PRECOMPUTED,
                                   .cache_size = 200,
                                   .eps = 1e-3,
                                   .C = cost,
                                   .p = 0.1,
                                   .shrinking = 1};
    const auto destroyModel = [](svm_model* model) { svm_free_and_destroy_model(&model); };
    const std::unique_ptr<svm_model, decltype(destroyModel)> trained(svm_train(&problem, &parameters));

    // LIBSVM's decision value is positive for the first class in its `label` array.
    const double factor = isClassification ? (trained->label[0] == 1 ? 1 : -1) : scale.standardDeviation;
    RowList supportRows;
    for (const int supportIndex : std::span(trained->sv_indices, static_cast<std::size_t>(trained->l))) {
        supportRows.push_back(rows[static_cast<std::size_t>(supportIndex - 1)]);
    }
    return {m_data.x(supportRows, Eigen::all),
            factor * Eigen::Map<const Eigen::VectorXd>(trained->sv_coef[0], trained->l), gamma,
            (isClassification ? 0 : scale.mean) - factor * trained->rho[0], isClassification};
}

} // namespace tiescope
