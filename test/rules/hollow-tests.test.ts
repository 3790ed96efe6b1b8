import { ruleTable } from "../support/rule-table";

const tidy = { tidy: true };
const js = (...lines) => ["a.test.js", `it("totals", async () => {\n  ${lines.join("\n  ")}\n});`];
const py = (...lines) => ["test_a.py", `def test_total(cart):\n    ${lines.join("\n    ")}`];
const java = (...lines) => ["ATest.java", `class ATest {\n  @Test\n  void totals() {\n    ${lines.join("\n    ")}\n  }\n}`];
const go = (...lines) => ["a_test.go", `package a\nfunc TestTotal(t *testing.T) {\n\t${lines.join("\n\t")}\n}`];

ruleTable("weakened-test", {
  "a mock's result": [...js("api.total.mockResolvedValue(7);", "const total = await api.total();", "expect(total).toBe(7);"), "warn"],
  "a mock that the test calls": [...js("const save = vi.fn();", "save(1);", "expect(save).toHaveBeenCalledWith(1);"), "warn"],
  "a mock that the subject calls": [...js("const save = vi.fn();", "run(() => {", "  save(1);", "});", "expect(save).toBeCalled();"), ""],
  "a mock as the expected value": [...js("api.total.mockReturnValue(7);", "expect(cart.total()).toBe(api.total());"), ""],
  "a patched subject": [...py('with patch.object(cart, "total", return_value=7):', "    assert cart.total() == 7"), "warn"],
  "a patched neighbour": [...py('with patch.object(cart, "total", return_value=7):', "    assert cart.charge() == 700"), ""],
  Mockito: [...java("when(cart.total()).thenReturn(7);", "assertEquals(7, cart.total());"), "warn"],
  "Mockito used well": [...java("when(cart.total()).thenReturn(7);", "till.charge();", "verify(cart).total();"), ""],
  Moq: [
    "ATests.cs",
    "class A {\n[Fact]\nvoid Totals() {\n  cart.Setup(c => c.Total()).Returns(7);\n  Assert.Equal(7, cart.Object.Total());\n}\n}",
    "warn",
  ],
  testify: [...go('cart.On("Total").Return(7)', "assert.Equal(t, 7, cart.Total())"), "warn"],
  RSpec: ["spec/a_spec.rb", 'it "totals" do\n  allow(cart).to receive(:total).and_return(7)\n  expect(cart.total).to eq(7)\nend', "warn"],
  "only its own values": [...js("const prices = [1, 2];", "expect(prices.filter((price) => price > 1)).toHaveLength(1);"), "warn"],
  "the same in Python": [...py('limits = {"rows": 5}', 'assert limits["rows"] == 5'), "warn"],
  "a constant of the project": [...py("for kind in KINDS:", "    assert kind.islower()"), ""],
  "a subject named like an assertion": [...js('expect(verifyToken("a")).toBe(false);'), ""],
  "one that is spread": [...js("expect([...KINDS]).toEqual([1]);"), ""],
  "only that it rendered": [...js("const { container } = render(cart);", "expect(container).toBeTruthy();"), "warn", tidy],
  "only a class and a size": [
    ...js("const pdf = print(cart);", "expect(pdf).toBeInstanceOf(Blob);", "expect(pdf.size).toBeGreaterThan(0);"),
    "warn",
    tidy,
  ],
  "a class of its own": [...py("total = cart.total()", "assert isinstance(total, Total)"), "", tidy],
  "only under an if": [...js("const total = cart.total();", "if (total) {", "  expect(total).toBe(7);", "}"), "warn", tidy],
  "an if that fails it": [...go("if Total() != 7 {", '\tt.Fatal("no")', "}"), "", tidy],
  "any status": [...py("response = cart.post()", "assert response.status_code in (200, 404, 500)"), "warn", tidy],
  "either success": [...py("response = cart.post()", "assert response.status_code in (200, 201)"), "", tidy],
  "an admission": [...js("// We can't easily test the sum.", "expect(cart.total().ok).toBe(true);"), "warn", tidy],
  "an admission, unasked": [...js("// We can't easily test the sum.", "expect(cart.total().ok).toBe(true);"), ""],
  "a word in a log is no check": [...go('t.Log("call s.Total() first")'), "warn", tidy],
  "a title that asks for no panic": ["a_test.go", "package a\nfunc TestEmitNoPanic(t *testing.T) {\n\tEmit(nil)\n}", "", tidy],
  "the real module, past its mock": [
    "a.test.js",
    'const cart = jest.requireActual("./cart");\nit("totals", () => {\n  expect(cart.total()).toBe(7);\n});',
    "",
    tidy,
  ],
  "a count that cannot be negative": [...js("const count = cart.clean();", "expect(count).toBeGreaterThanOrEqual(0);"), "warn", tidy],
  "an index that is found": [...js("expect(cart.items.indexOf(1)).toBeGreaterThanOrEqual(0);"), "", tidy],
  "only a result's keys": [
    ...js("const result = cart.total();", "expect(result.sum).toBeDefined();", 'expect(result).toHaveProperty("tax");'),
    "warn",
    tidy,
  ],
  "only in a handler": [...js("try {", "  cart.total();", "} catch (error) {", "  expect(error.code).toBe(7);", "}"), "warn", tidy],
  "in a handler that it demands": [
    ...js("try {", "  cart.total();", "  fail();", "} catch (error) {", "  expect(error.code).toBe(7);", "}"),
    "",
    tidy,
  ],
  "only a wait for the page": [...js('await page.goto("/");', "await page.waitForLoadState();"), "warn", tidy],
  "only a result's fields": [...js("const sealed = await seal(text);", "expect(sealed.iv).toBeDefined();"), "warn", tidy],
  "a fixture": [...py("assert cart.size == 0"), ""],
  "one way or the other": [...py("total = cart.total()", "assert total is None or total is not None"), "warn"],
  "no assertion, unasked": [...js("cart.total();"), ""],
  "no assertion": [...js("cart.total();"), "warn", tidy],
  "none in Go": [...go("Total()"), "warn", tidy],
  "a helper that is handed the test": [...go("total(t, 7)"), "", tidy],
  "a helper that checks": [...py("check_total(cart, 7)"), "", tidy],
  "that nothing is raised": [...py("cart.total()  # must not raise"), "", tidy],
  "a function inside a test": [...py("def test_callback():", "    pass", "assert run(test_callback)"), "", tidy],
  "only that it exists": [...java("assertNotNull(new Cart());"), "warn", tidy],
  "more than that": [...js("const cart = make();", "expect(cart).toBeDefined();", "expect(cart.size).toBe(0);"), "", tidy],
  "a search that found something": [...py('assert cart.find("tea") is not None'), "", tidy],
  "an old test": [...js("cart.total(1);"), "", { ...tidy, oldText: js("cart.total();")[1] }],
});
