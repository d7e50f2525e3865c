#pragma once

#include "core/media/expression_model.h"
#include "core/runtime/run_context.h"

namespace tiescope {

/// Downloads `model.url` to `model.file`, which is written only if the SHA-256 checksum matches. Throws Error on
/// failure. This is the only network connection that Tiescope opens.
void downloadModel(const ModelDownload& model, const RunContext& context);

} // namespace tiescope
