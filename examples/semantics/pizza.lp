topping(ham; olives; pineapple).
1 { on(T) : topping(T) } 2.
:- on(pineapple), not on(ham).
:- on(pineapple), on(olives).
#show on/1.
