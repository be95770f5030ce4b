package rank

// The weights of the signals, in their order, as js/bench/fit.js printed them.
var (
	wordWeights   = Signals{-2.52, 3.52, -0.21, 3.6, 1.66, 1.08, 0, 3.49, 3.08, -1.05, -0.54, -0.89, -1.57, -1.58, -1.81, 0.64, 1.2, -0.82}
	vectorWeights = Signals{-2.78, 3.44, 1.45, 1.78, 1.36, 0.64, 0.44, 1.95, 2.79, -1.14, -0.4, -1.05, -1.65, -1.73, -1.6, 0.94, 0.94, -0.92}
)
