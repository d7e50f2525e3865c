#include "targets.h"
#include "tests/support/fixtures.h"

#include <QDir>

namespace tiescope {

TEST_CASE("Each fuzz target accepts its seeds and handles its regression inputs") {
    for (const auto& [name, target] : getFuzzTargets()) {
        const QFileInfoList files = QDir(getTestDataPath("fuzz/" + name)).entryInfoList(QDir::Files);
        CAPTURE(name);
        CHECK(!files.isEmpty());
        for (const QFileInfo& file : files) {
            CAPTURE(file.fileName());
            bool isAccepted = false;
            CHECK_NOTHROW(isAccepted = runFuzzTarget(target, readFileBytes(file.filePath()).toStdString()));
            // The labels-and-people target also parses each label seed as an attribute table, which may fail.
            CHECK((isAccepted || !file.fileName().startsWith("seed") || name == "labels-and-people"));
        }
    }
}

} // namespace tiescope
