package rank

// The weights of the signals, in their order, as js/bench/fit.js printed them.
var (
	wordWeights   = Signals{-2.64, 3.52, -0.23, 3.84, 1.58, 1.09, 0, 4.23, 1.81, -1.09, -0.51, -0.89, -1.54, -1.64, -1.76, 0.66, 1.9, -0.87}
	vectorWeights = Signals{-2.7, 3.42, 1.5, 1.83, 1.35, 0.64, 0.42, 2.36, 1.84, -1.16, -0.4, -1.03, -1.62, -1.77, -1.59, 0.95, 1.56, -0.91}
)
