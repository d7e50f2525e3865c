#pragma once

#include "core/learn/model.h"

struct svm_node;

namespace tiescope {

/// Fits support vector machines with a radial kernel, using LIBSVM, on any rows of one data set. The kernel matrix is
/// precomputed and cached until gamma changes, which is many times faster than letting LIBSVM compute it. Not
/// thread-safe: use one instance per thread.
class SvmFitter {
public:
    /// `data` must outlive the fitter. Throws if one kernel matrix per thread exceeds the memory limit of `context`.
    SvmFitter(const Dataset& data, const RunContext& context);
    Q_DISABLE_COPY_MOVE(SvmFitter)
    ~SvmFitter();

    /// The target must vary over `rows`.
    KernelModel fitModel(Task task, const RowList& rows, double cost, double gamma);

private:
    void computeKernel(double gamma);

    const Dataset& m_data;
    double m_gamma = -1;
    LargeVector<svm_node> m_kernel; ///< Each row starts with its 1-based index, as LIBSVM requires.
};

} // namespace tiescope
