#pragma once

#include "core/base/excluded_rows.h"
#include "core/store/import_tables.h"
#include "core/store/spill_file.h"
#include "core/ties/import/staged_rows.h"

namespace tiescope {

/// Imports that were removed from a project, with all that is needed to put them back. The rows lie in a nameless
/// temporary file, which is gone when this is destroyed.
struct DetachedImports {
    struct Import {
        ImportRecord record;
        ExcludedRows excludedRows;
    };
    struct Chunk {
        QString layer;
        LogShape shape{};
        SpillFile::Extent extent;
    };

    explicit DetachedImports(const QString& projectPath) : file(projectPath) {}

    std::vector<Import> imports;
    NamePools names; ///< What the codes in `chunks` refer to.
    std::vector<Chunk> chunks;
    SpillFile file;
};

} // namespace tiescope
