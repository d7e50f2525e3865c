#include "ui/widgets/banner.h"
#include "window_driver.h"

#include <QLineEdit>
#include <QSlider>

namespace tiescope {

namespace {

Diagram getDisplayedDiagram(const FigureView& view) {
    return view.getZoomedFigure().diagram.value_or(Diagram());
}

void clickFigurePoint(WindowDriver& driver, FigureView& view, double x, double y) {
    QTest::qWait(20);
    QTest::mouseClick(view.canvas(), Qt::LeftButton, {}, view.mapToPixel(x, y));
    driver.waitUntilIdle();
}

void typeThreshold(WindowDriver& driver, const QString& text) {
    auto& box = driver.findVisible<QLineEdit>("threshold");
    box.selectAll();
    QTest::keyClicks(&box, text);
    QTest::keyClick(&box, Qt::Key_Return);
    driver.waitUntilIdle();
}

} // namespace

TEST_CASE("The slider prunes the tree, and clicking a leaf lists its pairs") {
    const TemporaryProject fixture;
    fixture.importSimulatedLog(8000, 900, 150);
    WindowDriver driver;
    driver.openProject(fixture.projectPath());
    driver.navigateToPage("tree");
    FigureView& view = *driver.findVisible<FigureCard>("tree").view();
    const double leafCount = driver.readDisplayedNumber("leaves");
    QTest::keyClick(&driver.findVisible<QSlider>(), Qt::Key_Left);
    CHECK(driver.readDisplayedNumber("leaves") < leafCount);
    CHECK(static_cast<double>(getDisplayedDiagram(view).nodes.size()) == 2 * driver.readDisplayedNumber("leaves") - 1);

    driver.clickRow(*driver.findVisible<TableCard>("feature-sets").view(), 3);
    CHECK(std::ranges::count(getDisplayedDiagram(view).nodes, "Assists", &Diagram::Node::label) == 0);
    const Diagram::Node leaf = getDisplayedDiagram(view).nodes.back();
    clickFigurePoint(driver, view, leaf.x, leaf.y);
    CHECK(leaf.detail.endsWith(" of " + formatCount(driver.findVisible<QTableView>("pair-table").model()->rowCount())));
}

TEST_CASE("Clicking a history bin lists its pairs") {
    const TemporaryProject fixture;
    fixture.importSimulatedLog(8000, 900, 150);
    WindowDriver driver;
    driver.openProject(fixture.projectPath());
    driver.navigateToPage("history");
    FigureView& view = *driver.findVisible<FigureCard>("history").view();
    const Series series = view.getZoomedFigure().series.back();
    const double friendCount =
        std::get<double>(driver.findVisible<TableCard>("by-history").model()->table().rows[1][2]);
    clickFigurePoint(driver, view, series.x[1], series.y[1]);
    const QAbstractItemModel& pairs = *driver.findVisible<QTableView>("pair-table").model();
    const auto matches =
        pairs.match(pairs.index(0, pairs.columnCount() - 1), Qt::DisplayRole, "Friend", -1, Qt::MatchExactly);
    CHECK(static_cast<double>(matches.size()) == friendCount);
}

TEST_CASE("The threshold slider updates the network and preserves node positions") {
    const TemporaryProject fixture;
    fixture.importSimulatedLog(3000, 400, 60);
    WindowDriver driver;
    driver.openProject(fixture.projectPath());
    driver.navigateToPage("network");
    FigureView& view = *driver.findVisible<FigureCard>("network").view();
    const Diagram before = getDisplayedDiagram(view);
    auto& slider = driver.findVisible<QSlider>();
    driver.dragMouse(slider, {slider.width() / 2, 8}, {4 * slider.width() / 5, 8});
    WindowDriver::waitUntil([&] {
        return static_cast<double>(getDisplayedDiagram(view).links.size()) == driver.readDisplayedNumber("edges");
    });
    const Diagram after = getDisplayedDiagram(view);
    CHECK(after.links.size() < before.links.size());
    CHECK(std::ranges::equal(before.nodes, after.nodes, {}, &Diagram::Node::x, &Diagram::Node::x));

    driver.window().findChild<QAction*>("export-graphml")->trigger();
    driver.selectFileInDialog(fixture.filePath("ties.graphml"));
    CHECK(static_cast<double>(readFileBytes(fixture.filePath("ties.graphml")).count("<edge ")) ==
          driver.readDisplayedNumber("edges"));

    const auto computeNodeDistance = [&](const Diagram::Link& link) {
        const double x = (after.nodes[link.from].x + after.nodes[link.to].x) / 2;
        const double y = (after.nodes[link.from].y + after.nodes[link.to].y) / 2;
        double minDistance = qInf();
        for (const Diagram::Node& node : after.nodes) {
            minDistance = std::min(minDistance, std::hypot(node.x - x, node.y - y));
        }
        return minDistance;
    };
    const Diagram::Link link = std::ranges::max(after.links, {}, computeNodeDistance);
    clickFigurePoint(driver, view, (after.nodes[link.from].x + after.nodes[link.to].x) / 2,
                     (after.nodes[link.from].y + after.nodes[link.to].y) / 2);
    CHECK(driver.findVisible<TableCard>("pair").headingLabel()->text() ==
          after.nodes[link.from].label + " → " + after.nodes[link.to].label);

    driver.navigateToPage("network");
    typeThreshold(driver, "99999999");
    CHECK(driver.findVisible<Banner>().text().contains("no edges"));
    driver.saveScreenshot("no-edges");
    driver.navigateToPage("predictors");
    CHECK(driver.readDisplayedNumber("true_positives") == 0);
}

TEST_CASE("Without labels, the network page works and the predictors and tree pages report missing labels") {
    const TemporaryProject fixture;
    importLog(fixture.projectPath(), {getTestDataPath("clean.csv")}, {}, {});
    WindowDriver driver;
    driver.openProject(fixture.projectPath());
    for (const char* page : {"predictors", "tree"}) {
        driver.navigateToPage(page);
        CHECK(driver.findVisible<QLabel>("explanation").text().contains("no labels"));
    }
    driver.navigateToPage("network");
    CHECK(driver.findVisible<Banner>().text().contains("Without labels"));
    typeThreshold(driver, "0");
    CHECK(driver.readDisplayedNumber("edges") == 24);
    driver.saveScreenshot("small-network");
    driver.selectComboItem("network-score", "Assists");
    CHECK(driver.workspace().getThreshold().score == "assists");
    CHECK(driver.pageState() == Page::State::Ready);
}

} // namespace tiescope
